"""The Last Stand (§10.3), in which survivors fight together against an endless hive.

This package holds only what that scenario adds to `rules`: its `setup` and `opening`, the
`spawning` of waves, the `hive_order` of activations, `promotion` during play, and their `events`.
The `instinct` bot plays the hive.
"""
