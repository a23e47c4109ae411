"""The facts of a game, by topic."""
