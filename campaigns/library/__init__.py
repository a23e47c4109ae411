"""The missions and decks that members write in the Workshop.

A file is TOML, and is kept exactly as it was written. Its game's own reader, `System.library`,
checks it before it is stored. Games and seasons take a copy of its text, so editing or deleting a
file never reaches them. An owner can share a file, and every member may then read, play and copy
it. `operations` is the only code that writes, and `queries` only reads.
"""
