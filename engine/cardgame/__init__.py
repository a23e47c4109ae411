"""The Aliens Predator card game, with Donovan Raidor's house rules (version 6.1)."""
