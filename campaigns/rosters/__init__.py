"""Members' force lists: saving them, editing them, and reading and writing them as files.

The rules that price and judge a list belong to each game, in the engine. `force_list.ForceList`
joins a roster to those rules and to a limit, and every page and export shows one. A saved roster
may be illegal. Games and seasons take a copy of a legal one, so no later edit reaches them.

`operations` is the only code that writes, and `edits` has the builder's changes that it applies.
`queries` and `choices` only read. `files` holds the formats, and `costs` the rates.
"""
