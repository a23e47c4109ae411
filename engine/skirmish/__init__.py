"""ALIEN RPG Skirmish, rules version 1.0.

`system` is the way in. `setup` builds a `state`, `rules` reads it and emits `events`, and only
events change it. `view` lists what a seat may know, and `phrases` words what the log stores as
codes. `profiles`, `scenarios` and `maps` read the files in `data`, `teams` checks team sheets, and
`bots` plays. docs/skirmish.md leads from each section of the book to its code and tests.
"""
