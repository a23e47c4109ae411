"""Force lists (§10.1), and the models that they put on the board."""
