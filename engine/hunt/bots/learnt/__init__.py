"""What the `trained` bot and the chance to win are made of.

`strength`, `terrain`, `survey` and `prospects` turn a position into numbers, and `options` does
so for each answer to a question. No number names a mission or a unit, so what was learnt carries
over to other maps and lists. `networks` holds the weights, which `tools.training.hunt` makes.
Any change to these numbers needs new weights.
"""
