"""Team sheets, by the book's section Building Teams.

`rules` is what the roster builder and set-up call. `sheets` turns a row into a character, and
`recruiting` fills a team to its limit.
"""
