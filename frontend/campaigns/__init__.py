"""The campaigns pages."""
