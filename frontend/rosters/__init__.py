"""The pages on which a member builds, imports and shares rosters.

`views` lists, starts and shares them, and `importing` reads one from a file. `builder` is the page
that edits one: each button posts a command that `commands` carries out, and the server draws the
page again, so no rule lives in JavaScript. `showing` prepares a force list for the templates.
Every game's rosters use these same pages, which are built from the game's catalogue.
"""
