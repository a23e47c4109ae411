"""Keeping the score of a game on a real table, over plain values.

A game's `System` draws up a `ScoreSheet`. Players add `marks` to it, `checks` refuses impossible
ones, and `tally` folds the rest. The fold reads the marks as a set, so phones that have seen the
same marks agree, in whatever order and however often those arrived. `timeline` tells them as a
story, turn by turn.
"""
