"""The rules of every game: pure Python, with no Django, clock, network or global random.

`core` holds what all games share, each game is a package of its own, and `systems` lists them.
`league` pairs and ranks plain values, and `review` studies a game that is over.
docs/architecture.md explains how a game is logged.
"""

import engine.moved  # noqa: F401 (it serves the import paths of earlier releases)
