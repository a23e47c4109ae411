"""The Workshop, where members make their own missions and decks.

Its first page lists a member's library, which is the files that `campaigns.library` keeps for them.
An editor is the page for one file. `static/workshop/editor.js` checks and saves the file, and
leaves the editing to a game's own module beside it, or else to a text box.
"""
