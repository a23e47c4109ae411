"""The rules of the card game, with a file for each topic.

A rule reads the state, emits events and pushes steps. To follow a game, read `opening`, `turn` and
`victory`. A card is played through `playing`, `targets` and `effects`, or by its player through
`manual`. Combat runs through `attacks`, `blows`, `combat` and `harm`.
"""
