"""The bots of The Hunt Begins. Each works from its seat's view, and never sees the state.

`tactical` is the one to read first: `errands` and `routes` say where each model should go, and
`scoring` and `worth` rank its actions. `trained` starts from the style of `pressing` and
`teamwork`, and adds what is in `learnt`. `search` has the `analyst` play the best choices of
`trained` ahead. `instinct` follows the rulebook's Hive Instinct.
"""
