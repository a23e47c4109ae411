"""The rules of the card game, with a file for each topic.

A rule reads the state, emits events and pushes steps. To follow a game, read `opening`, `turn` and
`victory`. A card is played through `playing`, which asks `targets`, `requirements` and `costs`, and
then `effects`; `reactions` asks the questions that follow. A game of release 0.1.0 may also hold
cards that their player carries out through `manual`. Combat runs through `attacks`, `blows`,
`combat` and `harm`.
"""
