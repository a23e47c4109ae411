"""The costly work that games ask of a web process. The API and the pages share these rates."""

from campaigns.base.turns.costs import Cost

HINTS = Cost("hints", 30)
NEW_GAMES = Cost("new games", 300)
IMPORTS = Cost("imports of a game", 20)
EXPORTS = Cost("exports of a game", 60)
TIMELINES = Cost("timelines", 120)
PROOFS = Cost("proofs worked out", 60)
REVIEWS = Cost("reviews asked for", 30)
REVIEWS_READ = Cost("finished reviews read", 120)
LONG_LOG_PAGES = Cost("long pages of a log", 600)

SHORT_LOG_PAGE = 100
"""A page of up to this many entries is how a table follows play, so it has no rate."""
