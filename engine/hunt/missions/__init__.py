"""Maps and missions as data: their shapes, their files, and how a map is built."""
