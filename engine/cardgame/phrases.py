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
    # Why a real die is rolled
    "why.attack": "{0} attacks {1}: hit on {2} or more",
    "why.attack-on-marker": "{0} attacks {1}",
    "why.best-of-two": "{0}. The higher die counts",
    "why.worst-of-two": "{0}. The lower die counts",
    "why.best-then-worst": "{0}. The higher of the first two counts, unless the third is lower",
    "why.turn-order": "{0} roll for turn order: the lowest goes first",
    "why.draft": "{0} roll for the draft: the highest picks first",
    "why.acid": "Acid splashes the gear of {0}: a low roll ruins an item",
    "why.survivors": "Survivors at {0}",
    "why.end": "Which end of {0} grows: 1 to 3 is the left",
    "why.expansion": "{0} roll for new locations",
    "why.sentry": "The {0} fires on {1}",
    "why.struggle": "The Queen breaks free on {0} or more",
    "why.card": "A die for {0}",
    "why.trap": "{0} attacks {1}: hit on {2} or more",
    "why.weapon": "A die decides how the {1} of {0} fires: 1 bursts it, and higher is better",
    "why.chance": "{0} works on {1} or more",
    "why.price": "The pool that {0} costs",
    "why.flush": "{0} searches: {1} is exposed on {2} or more",
    "why.spawn": "New Aliens come to {0} on {1} or less",
    "why.group": "Aliens for {0}: of two dice, the lower is cards and the higher is tokens",
    "why.pool": "Combat pool for the Aliens",
}

PHRASES = Phrasebook("engine.cardgame", _WORDING)
say = PHRASES.say
