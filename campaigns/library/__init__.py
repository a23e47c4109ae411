"""Players' own missions and decks."""
