"""Campaigns and leagues. Both are seasons: entrants, rounds of matches, reports and a ledger.

Imports run `api` and `tasks` → `operations` → `queries` → `roles` → `war` → `state` → `models` →
`facts`, and import-linter holds that order.

- `operations` is the only code that writes. Each operation locks the season and appends to its
  ledger.
- `queries` only reads. Forces, standings and history are folds of the ledger, so a correction
  reaches them all.
- `roles` says who may do what. Pages and operations both ask it.
- `war` folds a campaign's map: its teams, its homes, and who holds each sector.
- `state` loads a whole season into memory, and `facts` lists what a ledger can hold.
- `settings` describes each of a season's settings once, for the form and the API alike.

docs/architecture.md follows one report through these parts.
"""
