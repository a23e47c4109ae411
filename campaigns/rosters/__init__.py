"""Saved force lists, with their imports and exports."""
