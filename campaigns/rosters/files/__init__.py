"""Rosters as files. Start at `reading.read_roster` and `writing.write_roster`.

Each format has one module, named like `csv_file`. A reader gives a `drafts.Draft`, which holds only
the file's own words. `resolving` then looks those words up in the game's catalogue, so that every
format has the same spellings and the same messages. CSV and XLSX share their columns in `sheets`.
Every format but PDF reads back what it wrote. `tables` and `headings` read a sheet on any subject,
and a club's sheets of players and results use them too.
"""
