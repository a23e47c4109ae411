"""The conditions of each side's victory, and how far it has come. All of it lies face up."""

from engine.cardgame.plans.shapes import Need
from engine.cardgame.rules.geography import in_play
from engine.cardgame.rules.honour import honour_needed
from engine.cardgame.rules.ropes import POWER_TO_DRAG, grip, quarry
from engine.cardgame.rules.station import objectives
from engine.cardgame.rules.stats import is_a, mains
from engine.cardgame.rules.victory import HONOUR_LEAD, MARGINAL_VICTORY
from engine.cardgame.state import Side, State


def _leaving(state: State, side: Side) -> Need:
    someone_left = not {"evacuated", "leader-left"}.isdisjoint(side.deeds)
    return Need("evacuate", int(someone_left and not mains(state, side.seat)))


def _marines(state: State, side: Side) -> list[Need]:
    found = [Need("rescues", side.rescued, side.goal)]
    if len(state.seats_of("marines")) > 1 and "chip-destroyed" not in state.facts:
        found.append(Need("chip", int("chip" in side.deeds)))
    return [*found, _leaving(state, side)]


def _predators(state: State, side: Side) -> list[Need]:
    if any("dishonoured" in f.marks and not f.captor for f in mains(state, side.seat)):
        return [Need("outlive", 0)]
    found = [Need("honour", side.honour, honour_needed(side))]
    rivals = [state.sides[seat] for seat in state.players() if seat != side.seat]
    if scores := [rival.honour for rival in rivals if rival.faction == "predators"]:
        found.append(Need("lead", side.honour, max(scores) + HONOUR_LEAD))
    if any(
        s.faction != "predators" and not state.is_automatic(s.seat) for s in state.sides.values()
    ):
        found.append(Need("trophy", int("trophy" in side.deeds)))
    return [*found, _leaving(state, side)]


def _aliens(state: State, side: Side) -> list[Need]:
    places = in_play(state)
    found = [Need("hives", sum(bool(place.hives) for place in places), len(places))]
    if len(state.seats_of("aliens")) > 1:
        royals = [f.seat for f in state.figures.values() if is_a(state, f, "Queen")]
        found.append(Need("only-queen", int(royals == [side.seat])))
    return found


def _queenhunt(state: State, side: Side) -> list[Need]:
    queen, gone = quarry(state), "queen-evacuated" in state.facts
    return [
        Need("grip", POWER_TO_DRAG if gone else grip(state), POWER_TO_DRAG),
        Need("cut", int(gone or bool(queen and queen.card == "warrior-queen"))),
        Need("aboard", int("queen-aboard" in state.facts)),
        Need("queen", int(gone)),
        _leaving(state, side),
    ]


def _pest_control(state: State, side: Side) -> list[Need]:
    return [Need("objectives", sum(objectives(state).values()), MARGINAL_VICTORY)]


_MISSIONS = {"queenhunt": _queenhunt, "pest-control": _pest_control}
_POSITIONS = {"marines": _marines, "predators": _predators, "aliens": _aliens}


def needs(state: State, seat: str) -> tuple[Need, ...]:
    side = state.sides[seat]
    if state.terms.cooperative and state.is_automatic(seat):
        return (Need("thwart", 0),)
    return tuple((_MISSIONS.get(state.terms.id) or _POSITIONS[side.faction])(state, side))


def unmet_needs(state: State, seat: str) -> list[Need]:
    """What the seat lacks, apart from leaving."""
    return [need for need in needs(state, seat) if not need.met and need.code != "evacuate"]
