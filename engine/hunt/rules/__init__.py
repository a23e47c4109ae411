"""The rules of The Hunt Begins, with a file for each topic of the rulebook.

A rule reads the state, emits events and pushes steps; it never changes the state itself. To follow
a game, read `opening`, `turn` and `activation`, and then `repertoire`, which lists a model's
actions. An attack runs through `attacks`, `volleys`, `strikes`, `wounds` and `deaths`.
"""
