"""Rosters as files: `reading` and `writing` choose among the formats, one module each."""
