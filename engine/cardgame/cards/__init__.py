"""The cards as data.

`shapes` is the vocabulary in which a card is written, `loading` reads the card library, and
`wording` writes a card's text in the words of `glossary`. `rules.effects` carries each verb out,
and docs/cardgame-cards.md explains how to write a card.
"""
