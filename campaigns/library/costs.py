"""The costly work that the library asks of a web process."""

from campaigns.base.turns.costs import Cost

CHECKS = Cost("checks of a file", 300)
"""The editor asks for one whenever its user pauses. Saving a file checks it too."""
