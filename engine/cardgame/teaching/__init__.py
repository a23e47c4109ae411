"""What the table tells a player who has not read the rules. Nothing here changes a game.

`advice` says how each side wins and what to do next, `hindrances` why a card cannot be played,
`consequences` what an action will do and cost, and `habits` which questions are not worth asking.
`reasons` says what speaks for a hint.
`book` is the rules reference, whose articles also explain the table's terms.
"""
