"""What a position needs in order to win, and its next step toward that, from its own view.

`planning.plan` is the way in, and gives the `shapes` that a page can word and a bot can follow.
`needs` lists what each victory asks. `contests` has the next steps of the three positions,
`missions` has those of Queenhunt and Pest Control, and both find their way with a `survey`.
"""
