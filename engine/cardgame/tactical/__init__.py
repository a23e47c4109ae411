"""The `tactical` bot, which follows its position's plan and fights by the odds.

`bot` scores each legal action. `moving` scores places and `keeping` the cards in hand. `trials`
tries any other action on a copy of the table, so a card is judged by what it does: `worth` values
what lies on the table, and `forecast` what the declared attacks will do to it.
"""
