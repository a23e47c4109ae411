"""The rules of every game: pure Python, with no Django, clock, network or global random."""
