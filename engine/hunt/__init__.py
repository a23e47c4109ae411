"""Alien vs Predator: The Hunt Begins. Section numbers are those of the v2.0 rulebook."""
