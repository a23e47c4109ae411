"""The pages that lead to a game: the lists, and starting, joining or importing one.

`forms` builds the new-game form from what a game's `System` offers, so it knows no game. Playing
and replaying are in `frontend.table`.
"""
