"""Corrections: a player changes the board by hand, and everyone sees each change in the log.

`base` says what a correction is, `models` and `ship` hold the kinds, and `offers` lists those that
a position allows. None of them knows why the board is being corrected. `cards` is the one caller:
it has a player carry out a card of words.
"""
