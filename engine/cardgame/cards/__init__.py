"""The cards: their vocabulary, their data and their wording."""
