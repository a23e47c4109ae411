"""The automatic Aliens: the house rules' Behavioral Rules, rolled with the game's own dice."""
