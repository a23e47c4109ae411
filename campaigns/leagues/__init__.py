"""Leagues: entrants, rounds, results and standings."""
