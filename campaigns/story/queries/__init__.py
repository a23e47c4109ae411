"""Reading a story. Nothing here writes."""
