"""The wording of the codes that this game stores. Words may change, and codes may not."""

from engine.core.phrases import Phrasebook
from engine.hunt.reasons.wording import REASONS

_WORDING = {
    # How a game ends
    "end.conceded": "{0} conceded",
    "end.last-standing": "the last side standing",
    "end.no-one-left": "no one is left",
    "end.objectives-complete": "objectives complete",
    "end.turn-limit": "the turn limit is reached",
    # Scenarios that have no file
    "summary.custom": "Any map, with objectives from Mission cards.",
    "summary.last-stand": (
        "Marines and Predators fight together to barricade the breaches against an endless hive."
    ),
    # Objectives that are set during play
    "task.carry-back": "Carry what lies at {0} back to your deployment tiles.",
    "task.deliver": "Deliver a package to {0}.",
    "task.damage": "Wreck {0}.",
    "task.evacuate": "Bring half your force to {0}, with no enemy there.",
    "task.frags": "Kill enemies: 1 frag for a small base, 2 for a medium, 5 for a larger.",
    "task.trophies": "Take trophies from enemies killed in close combat.",
    "task.interact": "Interact at {0}.",
    "task.remove": "Weld shut {0}.",
    "task.barricade": "Barricade {0} of the {1} breaches.",
    # Building a map
    "map.area": "their starting area at {0}",
    "map.closed": "Rooms and dead ends close the open edges.",
    "map.vent": "a vent at {0}",
    "map.generated": "The map is generated from seed {0}.",
    "map.deployment": "claim to their deployment tiles",
    "map.door": "a door between {0}",
    "map.room": "the {0} at {1}",
    "map.dead-end": "a dead end at {0}",
    "map.corridor": "a corridor at {0}",
    "map.t-junction": "a T-junction at {0}",
    "map.crossroads": "a crossroads at {0}",
    # How a model moves
    "move.slip": "slips",
    "move.displaced": "is displaced",
    # Plain rolls
    "roll.collapse": "A collapse takes {0}",
    "roll.acid": "Acid splashes",
    "roll.self-destruct": "The Self-Destruct Device goes off",
    "roll.perimeter": "A Perimeter Secured! charge goes off",
    # Why a real die is rolled
    "why.plain": "{0} on {1} or less",
    "why.initiative": "{0} roll for initiative: the highest goes first",
    "why.wave": "The wave that comes through the breach at {0}",
    "why.card": "{0} roll for {1}",
    "why.again": "{0}. This is a second roll, for {1}",
    "why.burst": "{0}. Dice to follow in this attack: {1}",
    "why.hit": "{0} attacks {1}: hit on {2} or less",
    "why.rs": "{0} shoots: hit on {1} or less",
    "why.cc": "{0} tests CC: pass on {1} or less",
    "why.con": "{0} tests Con: pass on {1} or less",
    "why.armour": "{0} tests its Armour: save on {1} or less",
    "why.dodge": "{0} dodges on {1} or less",
    "why.heal": "{0} heals on {1} or less",
    "why.force": "{0} forces the door on {1} or less",
    "why.damage": "{0} does damage on {1} or less",
    "why.treatment": "{0} treats its wound on {1} or less",
    # Special attacks, by skill
    "attack.rapid-fire": "Rapid Fire",
    "attack.grenade-launcher": "Grenade Launcher",
    "attack.paroxysm": "Paroxysm",
    "attack.point-blank-shot": "Point Blank Shot",
    "attack.burning-inferno": "Burning Inferno",
    "attack.shotgun": "Shotgun!",
    "attack.smart-disc-throw": "Smart-Disc Throw",
    "attack.acid-spit": "Acid Spit",
    # What modifies a test, or lets it be taken again
    "modifier.rapid-fire": "Rapid Fire",
    "modifier.aim": "aim",
    "modifier.level-2": "level 2",
    "modifier.pack-hunt": "Pack Hunt",
    "modifier.royal-pheromones": "Royal Pheromones",
    "modifier.normal-corridor": "normal corridor",
    "modifier.charge": "Charge!",
    "modifier.hiding": "hiding",
    "modifier.infested": "infested",
    "modifier.target-engaged": "target engaged",
    "modifier.through-a-fight": "through a fight",
    "modifier.impenetrable": "impenetrable",
    "modifier.assisting": "assisting",
    "modifier.rage": "Rage!",
    "modifier.empty-pool": "Empty pool",
    "modifier.crowded-breach": "Crowded breach",
    "modifier.strength": "St {0}",
    "modifier.guided-fire": "Guided Fire",
    "modifier.hot-plasma": "Hot Plasma",
    "modifier.level-3": "level 3",
}

PHRASES = Phrasebook("engine.hunt", _WORDING | REASONS)
say = PHRASES.say
