"""What all games share. Nothing here knows a tile, a model or a turn."""
