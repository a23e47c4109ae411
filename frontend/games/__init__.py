"""The games pages."""
