"""The table, where a game is played, and its replay.

`views` serves only a frame. The scripts in `static/table/` fetch the game from the API, starting
from `play.js` or `replay/index.js`. They know no game: each game draws itself with a module in
`static/table/boards/`, which `boards` finds. Read `static/table/types.js` first, since it describes
what the table and a board expect of each other.
"""
