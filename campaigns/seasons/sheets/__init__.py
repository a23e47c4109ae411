"""A club's own sheets of players and of results, and names pasted as a list.

`reading` turns a file into rows that hold only the sheet's own words, and `dates` reads their
dates. Nothing here knows a season: `queries.imports` looks the words up in one.
"""
