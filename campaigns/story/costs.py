"""The costly work that a story asks of a web process. The API and the pages share these rates."""

from campaigns.base.turns.costs import Cost

PHOTOS = Cost("photos sent", 60)
YEARBOOKS = Cost("yearbooks", 20)
