"""Online games: the stored log, the seats, the bots' turns, and reviews.

Imports run `api` and `tasks` → `operations` → `queries` → `roles` → `models`, and import-linter
holds that order. `operations` is the only code that writes, and `queries` only reads. `roles` says
who may see or referee a game. `gamefile`, `proof`, `thinking` and `simulating` touch no database.
`costs` has the rates of the costly routes, and `notices` words what the table is told.
A game knows nothing of seasons, which hear of its end through `signals`.
"""
