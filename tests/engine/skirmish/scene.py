"""A position set up by hand, and played with scripted dice.

lab = store - closet        - a door    = a wide door    : open    ~ a hatch
 |
h1 : h2 : h3 : h4 : h5 : h6        The halls lie in one straight line.
 ~    :
duct passage                The duct is a crawlspace, and the passage is narrow.
 ~    :
sump yard                   Stairs lead from the lab to the loft, which has a door to the attic.
"""

from itertools import pairwise

from msgspec import structs

from engine.core.agenda import Table
from engine.core.dice import Dice
from engine.core.roster import RosterUnit
from engine.skirmish.board import Zone
from engine.skirmish.maps import MapFile, draw_board
from engine.skirmish.profiles import PING, profiles
from engine.skirmish.rules.activation import Turn
from engine.skirmish.rules.rounds import NextRound
from engine.skirmish.state import Character, Place, Settings, Side, State
from engine.skirmish.system import SKIRMISH
from engine.skirmish.teams.sheets import kit_of

HALLS = tuple(f"h{n}" for n in range(1, 7))
LAB_DOOR, WIDE_DOOR, HATCH = "h1:lab", "lab:store", "duct:h1"
BOARD = draw_board(
    MapFile(
        "Test",
        ("Down", "Up"),
        (
            *(Zone(id, id, (4 * n, 4, 4, 4)) for n, id in enumerate(HALLS)),
            Zone("lab", "lab", (0, 0, 4, 4), cluttered=True),
            Zone("store", "store", (4, 0, 4, 4)),
            Zone("closet", "closet", (8, 0, 4, 4), apart=1, holds=2),
            Zone("duct", "duct", (0, 8, 1, 6), crawlspace=True),
            Zone("sump", "sump", (0, 14, 4, 4)),
            Zone("passage", "passage", (4, 8, 2, 6), narrow=True),
            Zone("yard", "yard", (4, 14, 4, 4)),
            Zone("loft", "loft", (0, 0, 4, 4), level=1),
            Zone("attic", "attic", (4, 0, 4, 4), level=1),
        ),
        open=(*pairwise(HALLS), ("h2", "passage"), ("passage", "yard")),
        doors=(("h1", "lab"), ("store", "closet"), ("loft", "attic")),
        wide_doors=(("lab", "store"),),
        hatches=(("h1", "duct"), ("duct", "sump")),
        stairs=(("lab", "loft"),),
        sight=(HALLS, ("h2", "passage", "yard")),
    )
)


def pool(dice, sixes=0):
    """The faces of a pool with so many successes, and nothing else of note."""
    return "6" * sixes + "3" * (dice - sixes)


class ScriptedDice(Dice):
    faces = ""

    def roll(self, sides):
        assert self.faces, "more dice were rolled than the test expected"
        face, self.faces = int(self.faces[0]), self.faces[1:]
        assert face <= sides
        return face


def _maker(model):
    def make(zone, *options, **fields):
        return model, zone, options, fields

    return make


trucker, marine, commando = map(_maker, ("space-trucker", "colonial-marine", "commando"))
drone, facehugger, chestburster = map(_maker, ("drone", "facehugger", "chestburster"))
false_ping = _maker("false-ping")


class Scene:
    """Characters are numbered from 1. In a narrow zone, the first named is nearest the halls."""

    def __init__(self, *cast, mode="combat", **settings):
        known = profiles()
        kits = {id: kit for id, kit in known.characters.items() if kit.xenomorph}
        settings = Settings(**{"name": "Test", "goal": "eliminate", "points": 0, **settings})
        self.state = State(settings, BOARD, known.gear, kits, {}, (), mode=mode)
        for member in cast:
            self._add(*member)
        if len(self.state.sides) == 1:
            self._add(*(trucker if "xenomorphs" in self.state.sides else drone)("attic"))
        self.state.order = tuple(sorted(self.state.sides))
        self.dice = ScriptedDice()
        self.table = Table(self.state, [], self.dice)

    def _add(self, model, zone, options, fields):
        state, fields = self.state, dict(fields)
        id, kit = state.next_id(), kit_of(RosterUnit(model, options=dict.fromkeys(options, 1)))
        faction = "xenomorphs" if kit.xenomorph else "humans"
        seat, key = fields.pop("seat", faction), model if kit.xenomorph else f"kit-{id}"
        state.sides.setdefault(seat, Side(seat, faction, seat, (zone,)))
        state.kits[key] = kit if kit.xenomorph else structs.replace(kit, ref=f"ref-{id}")
        if model == "false-ping" or fields.pop("hidden", kit.xenomorph and state.mode == "stealth"):
            state.under[id], key, fields["ping"] = key, PING, True
        if fields.get("broken"):
            fields["lost"] = kit.health
        touching = tuple(map(str, fields.pop("touching", ())))
        place = Place(zone, fields.pop("door", ""), touching, len(state.lines.get(zone, ())))
        state.characters[id] = Character(id, seat, key, zone, **{"gear": kit.gear, **fields})
        state.put(id, place)

    def __getitem__(self, number):
        return self.state.characters[str(number)]

    def dead(self, number):
        return str(number) in self.state.gone and str(number) not in self.state.escaped

    def _play(self, dice, play):
        self.dice.faces = dice
        play()
        assert not self.dice.faces, f"{len(self.dice.faces)} dice were not rolled"
        assert not SKIRMISH.faults(self.state)
        return self

    def run(self, step, dice=""):
        self.table.agenda.clear()
        self.table.then(step)
        return self._play(dice, self.table.settle)

    def turn(self, number, dice="", **how):
        return self.run(Turn(str(number), **how), dice)

    def round(self, dice=""):
        return self.run(NextRound(), dice)

    def offers(self, kind, **fields):
        """The legal actions of one type, with those values."""
        wanted = {key: str(v) if type(v) is int else v for key, v in fields.items()}
        options = self.table.question.options if self.table.question else []
        return [
            action
            for action in options
            if action.__struct_config__.tag == kind
            and all(getattr(action, key) == value for key, value in wanted.items())
        ]

    def offer(self, kind, **fields):
        if kind in ("attack", "fire"):
            fields = {"weak_spot": False, **fields}
        (action,) = self.offers(kind, **fields)
        return action

    def do(self, kind, dice="", **fields):
        action = self.offer(kind, **fields)
        return self._play(dice, lambda: self.table.act(self.asked, action))

    def odds(self, kind, **fields):
        return self.offer(kind, **fields).detail(self.state)

    @property
    def asked(self):
        return self.table.question and self.table.question.seat

    @property
    def kinds(self):
        options = self.table.question.options if self.table.question else []
        return {action.__struct_config__.tag for action in options}

    @property
    def ways(self):
        return {move.zone for move in self.offers("move")}
