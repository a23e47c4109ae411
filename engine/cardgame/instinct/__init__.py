"""The automatic Aliens, who follow the house rules' Behavioral Rules.

These are rules and not a bot: they roll the game's own dice, and the audit checks them. `acting`
runs the seat, and calls on `spawning`, `moving`, `fighting` and `regrouping` in their rounds.
"""
