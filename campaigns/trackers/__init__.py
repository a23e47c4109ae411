"""Trackers: the shared score sheets of games on real tables.

Imports run `api` → `operations` → `queries` → `roles` → `models`, and import-linter holds that
order. A tracker holds a copy of its game's score sheet and an append-only list of marks, which
`engine.tracking` checks and folds. Finishing one calls a season's ordinary report operation, so
seasons know nothing of trackers.
"""
