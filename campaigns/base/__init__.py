"""What every Django package here builds on: errors, commands, API rules and append-only tables."""
