"""Maps and missions as data.

`shapes` defines missions and objectives, `loading` reads and checks a mission file, and `drawing`
reads a map from text. `building` is the geometry of a custom map. Progress toward an objective
is judged in `rules.objectives`.
"""
