"""The rules, a file for each topic of the book. Docstrings name its sections."""
