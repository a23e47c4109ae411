"""Decks and starting forces, which the roster builder treats as one list of cards.

`rules` is what the builder and set-up call. `muster` sorts a list into its parts, and
`construction`, `casts` and `outfits` check its deck, characters and items. `catalogue` lists the
cards for the builder, and `starters` holds the default decks.
"""
