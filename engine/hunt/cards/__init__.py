"""Cards as data: their vocabulary, their files and their text."""
