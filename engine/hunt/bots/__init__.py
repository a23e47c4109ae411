"""Bots for The Hunt Begins. Each works from the view of its seat."""
