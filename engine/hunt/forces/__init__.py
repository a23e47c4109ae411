"""Force lists (§10.1), and the models that they put on the board.

`rules` is what the roster builder and set-up call. It counts a list with `muster`, and checks it
against `marines`, `aliens`, `predators` or `basic`. `units` and `catalogue` hold entries and
prices, `ranks` levels, `unit_cards` what is printed, and `starters` the ready-made forces.
"""
