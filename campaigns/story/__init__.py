"""The story of a season: what people write and photograph, and what Theseus tells from the ledger.

Text and photos are not facts. They are ordinary rows that their author can edit or remove. The
chronicle, service records and awards are folds of the ledger, so a correction reaches them all.

Imports run `api` and `tasks` → `operations` → `queries` → `roles` → `models`, as in seasons.
"""
