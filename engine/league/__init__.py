"""Pairing, standings and ratings, over plain values. Nothing here knows a game."""
