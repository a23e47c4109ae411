"""A campaign's map, over plain values. It is a house rule, and knows no game and no database.

`maps` reads and checks a map's file, and `data/theseus.toml` is the built-in ship. `homes` gives
each team its home, `control` folds results into who holds what, and `stakes` says what a table may
fight over. `picture` draws it all as SVG, in the colours and shapes of `banners`.
`campaigns.seasons` supplies the values.
"""
