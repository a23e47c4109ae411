"""What a position needs in order to win, and its next step toward that, from its own view.

`planning.plan` is the way in, and gives the `shapes` that a page can word and a bot can follow.
`contests` has the three positions' victories, `missions` has Queenhunt and Pest Control, and both
find their way with a `survey` of the table.
"""
