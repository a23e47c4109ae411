"""The bots of The Hunt Begins. Each works from its seat's view, and never sees the state.

`tactical` is the one to read first: `errands` and `routes` say where each model should go, and
`scoring` and `worth` rank its actions. `search` plays its best options ahead in the style of
`pressing`, and judges them by `evaluation`. `instinct` follows the rulebook's Hive Instinct.
"""
