"""The rules of Skirmish, with a file for each topic of the book. Docstrings name its sections.

A rule reads the state, emits events and pushes steps. To follow a game, read `arrivals`, `rounds`
and `activation`. Everything that a character does is a `Deed` (`deeds`), `repertoire` lists them,
and `rolling` makes the Skill Rolls.
"""
