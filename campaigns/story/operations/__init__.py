"""The only code that writes a story. Each operation takes the season as its caller loaded it."""
