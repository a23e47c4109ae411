"""The routes under `games/` and `systems/`.

A view parses its request with `requests`, calls one operation or query, and renders with `replies`.
"""
