"""Reading games: finding them, loading a position, and showing it to one visitor.

Nothing here writes. Whatever comes from a log passes the engine's filter of secrets first.
"""
