"""The wording of the codes that this game stores. Words may change, and codes may not."""

from engine.core.phrases import Phrasebook

_WORDING = {
    # How a game ends
    "end.several-victors": "A draw: {0} met their conditions in the same turn.",
    "end.aliens": "{0} have hived every location.",
    "end.predators": "{0} leave with their honour won.",
    "end.marines": "{0} have got everyone out.",
    "end.survivor": "Only {0} survive.",
    "end.no-one-left": "A draw: no Main Character is left.",
    "end.queen-dead": "The hunt has failed: the Queen is dead.",
    "end.queen-taken": "The Predators leave with the Queen.",
    "end.queen-left": "The hunt has failed: no Predator left with the Queen.",
    "end.turn-limit": "A draw: turn {0} was the last.",
    "end.withdrawn": "The automatic Aliens are withdrawn.",
    "end.conceded": "{0} concede.",
    "end.mission-failed": "The mission has failed: {0} of {1} objectives.",
    "end.total-victory": "A total victory: {0} of {1} objectives.",
    "end.marginal-victory": "A marginal victory: {0} of {1} objectives.",
}

PHRASES = Phrasebook("engine.cardgame", _WORDING)
say = PHRASES.say
