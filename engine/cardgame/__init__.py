"""The Aliens Predator card game, with Donovan Raidor's house rules (version 6.1).

`system` is the way in. `setup` builds a `state`, `rules` reads it and emits `events`, and only
events change it. `view` and `face_up` list what a seat may know, and `phrases` words the endings.
`cards` and `scenarios` read the files in `data`, and `forces` checks decks. `instinct` runs the
automatic Aliens, and `bots` and `tactical` play any seat. `teaching` explains the game at the
table. docs/cardgame-rules.md gives the rules as played.
"""
