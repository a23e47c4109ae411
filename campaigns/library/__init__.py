"""Members' own missions and decks. A game, campaign or league takes a copy of the text."""
