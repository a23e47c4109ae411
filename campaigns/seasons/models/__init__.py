"""The tables of seasons. Import them from here."""

from campaigns.seasons.models.caches import RatingChange, RatingStep, Reminder, Summary
from campaigns.seasons.models.results import LedgerEntry, Report
from campaigns.seasons.models.rounds import Challenge, Match, Round
from campaigns.seasons.models.seasons import EDITION, MOST_MISSIONS, Entrant, Season, new_token

__all__ = [
    "EDITION",
    "MOST_MISSIONS",
    "Challenge",
    "Entrant",
    "LedgerEntry",
    "Match",
    "RatingChange",
    "RatingStep",
    "Reminder",
    "Report",
    "Round",
    "Season",
    "Summary",
    "new_token",
]
