"""Trials, which pages call tests of a list: bots play a roster many times to find its win rate.

A `plan.Plan` holds copies of the rosters and a seed, so each game's result follows from its number.
The games have no log, and a trial stores only one letter for each. `operations` starts a trial and
has workers advance it on the background queue, a second at a time. `figures` counts the letters.
"""
