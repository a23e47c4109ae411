"""The pages of trackers: the sheet on each phone, finishing, and the replay.

The sheet is drawn in the browser from the game's `ScoreSheet`, so it knows no game and needs no
server to go on working. `static/trackers/sheet.js` says how its modules fit.
"""
