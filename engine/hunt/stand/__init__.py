"""The Last Stand (§10.3): survivors together against a hive that never runs out."""
