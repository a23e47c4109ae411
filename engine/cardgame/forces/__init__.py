"""Decks and starting forces."""
