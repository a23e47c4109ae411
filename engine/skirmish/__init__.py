"""ALIEN RPG Skirmish, rules version 1.0."""
