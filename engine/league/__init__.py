"""Pairing, standings and ratings, over plain values. Nothing here knows a game or a database.

`results` says what one match means for each entrant, and `standings` and `ratings` add results up.
`pairing` makes the next round, with `history` for who has met whom and `triples` for tables of
three. `knockout` pairs a finish, and `sides` shares factions out. `neutral` holds the tie-breaks
that allow for unplayed games. `campaigns.seasons` supplies the values and stores the answers.
"""
