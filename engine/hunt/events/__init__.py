"""The events of The Hunt Begins, with a file for each topic.

An event changes the state in `apply`, hides its secrets in `redact` and words itself in `narrate`.
It never judges what is legal. Logs store the names of its class and fields, so neither may change.
"""
