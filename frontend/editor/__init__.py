"""The Workshop: members' own missions and decks, and their editors."""
