"""The events of Skirmish, with a file for each topic.

An event changes the state in `apply` and words itself in `narrate`, and never judges what is legal.
Only those in `figures` can hold the game's one secret, which is what lies under a ping token. Logs
store the names of classes and fields, so neither may change.
"""
