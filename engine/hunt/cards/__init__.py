"""Strategy, Environmental and Mission cards as data.

`shapes` is the vocabulary in which a card is written, `loading` reads and checks a deck file, and
`wording` writes a card's text from its data. `vocabulary` gives the deck editor its choices.
What a card does in play is in `rules.effects`.
"""
