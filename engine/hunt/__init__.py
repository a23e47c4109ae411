"""Alien vs Predator: The Hunt Begins. Section numbers are those of the v2.0 rulebook.

`system` is the way in. `setup` builds a `state`, `rules` reads it and emits `events`, and only
events change it. `view` lists what a seat may know, and `phrases` words what the log stores as
codes. `forces`, `missions` and `cards` read the files in `data`, `stand` adds The Last Stand, and
`bots` plays. docs/hunt-coverage.md leads from each section of the rulebook to its code and tests.
"""
