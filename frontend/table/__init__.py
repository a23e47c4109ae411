"""The table pages."""
