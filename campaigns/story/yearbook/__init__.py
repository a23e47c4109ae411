"""A season as a book. `book` gathers it as data, and `yearbook.typ` lays it out."""
