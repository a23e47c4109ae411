"""The costly work that trials ask of a web process."""

from campaigns.base.turns.costs import Cost

STARTS = Cost("tests of a list", 30)
"""Starting one sets up a game for each of its matchups, to refuse any that cannot be played."""
