"""The missions, decks and campaign maps that members write in the Workshop.

A file is TOML, and is kept exactly as it was written. The reader that `shelves` names for it
checks it before it is stored. Games and seasons take a copy of its text, so editing or deleting a
file never reaches them. An owner can share a file, and every member may then read, play and copy
it. `operations` is the only code that writes, and `queries` only reads.
"""
