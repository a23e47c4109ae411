"""The costly work that trackers ask of a web process. The API and the pages share these limits."""

from campaigns.base.turns.costs import Cost

NEW_TRACKERS = Cost("new trackers", 120)
