"""The seeded commands that fit the weights which the bots play with."""
