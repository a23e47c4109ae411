"""The corrections of a real table: those that carry out a card of words, and a few more."""

from msgspec import structs

from engine.core.outcome import Casualty
from engine.core.referee import Correct, CorrectionKind, Names
from engine.core.wording import counted
from engine.hunt.base import HuntTable
from engine.hunt.corrections import models, ship
from engine.hunt.corrections.base import Correction, Placing
from engine.hunt.names import name, side_name
from engine.hunt.profiles import FRAGS, OCCUPATION
from engine.hunt.referee.events import FragsChanged, ObjectiveMarked, Returned
from engine.hunt.rules.occupation import room
from engine.hunt.rules.reveals import Spot
from engine.hunt.state import Figure, Kit, State

Kind = CorrectionKind[State]

_MARKED = ("interact", "damage", "barricade", "seal", "launch", "trophies")
"""The kinds of objective whose progress is kept as marks on tiles."""
_NO_MODEL = "The board has no such model."


def _tiles(state: State) -> Names:
    tiles = state.board.tiles
    return {id: state.board.name(id) for id in sorted(tiles) if tiles[id].kind != "vent"}


def _no_room(state: State, tile: str, size: int) -> str:
    free = room(state, tile)
    if free >= size:
        return ""
    place = state.board.name(tile)
    return f"It takes {counted(size, 'occupation point')}, and {place} has {max(0, free)} free."


def _id(case: Correction) -> str:
    fields = structs.astuple(case)
    return ":".join(field if isinstance(field, str) else "-".join(field) for field in fields)


def _name(state: State, case: Correction) -> str:
    """A model is named without the verb, so that its tile still shows on a phone."""
    if isinstance(case, models.OfModel):
        return f"{name(state, case.target)} in {state.board.name(state.figures[case.target].tile)}"
    return case.label(state)


def _shared(source: type[Correction], title: str, needs: str) -> Kind:
    """Offer at a real table a correction that a card of words can also make."""

    def case(state: State, correct: Correct) -> Correction:
        return next(each for each in source.offered(state) if _id(each) == correct.target)

    def targets(state: State) -> Names:
        return {_id(each): _name(state, each) for each in source.offered(state)}

    def objection(state: State, correct: Correct) -> str:
        chosen = case(state, correct)
        assert isinstance(chosen, Placing)
        question = chosen.question("")
        if question.origin(state) == correct.to:
            return "It is there already."
        return _no_room(state, correct.to, question.size(state))

    def make(table: HuntTable, seat: str, correct: Correct) -> None:
        chosen = case(table.state, correct)
        if isinstance(chosen, Placing):
            chosen.question(seat).place(table, correct.to)
        else:
            chosen.change(table, seat)

    places = _tiles if issubclass(source, Placing) else None
    return Kind(title, needs, targets, make, places, objection)


def _kit_of(state: State, dead: Casualty) -> Kit | None:
    """The hive of The Last Stand has its casualties back in its pools already."""
    stand = state.settings.stand
    if state.sides[dead.seat].out or (stand and stand.hive == dead.seat):
        return None
    known = (dead.seat, dead.ref, dead.model)
    return next((k for k in state.kits.values() if (k.seat, k.ref, k.model) == known), None)


def _fallen(state: State) -> Names:
    return {
        str(number): f"{kit.name} of the {side_name(state, kit.seat)}"
        for number, dead in enumerate(state.casualties)
        if (kit := _kit_of(state, dead))
    }


def _returning(state: State, correct: Correct) -> Returned:
    dead = state.casualties[int(correct.target)]
    kit = _kit_of(state, dead)
    assert kit is not None
    id, team = str(state.numbered + 1), state.sides[kit.seat].team
    figure = Figure(id, kit.seat, team, kit.id, OCCUPATION[kit.base], correct.to, revealed=True)
    scored = state.sides[dead.by_seat].frags if dead.by_seat and kit.counts else 0
    return Returned(figure, int(correct.target), min(scored, FRAGS[kit.base]))


def _bring_back(table: HuntTable, seat: str, correct: Correct) -> None:
    table.emit(_returning(table.state, correct))
    table.then(Spot())


def _no_room_to_return(state: State, correct: Correct) -> str:
    return _no_room(state, correct.to, _returning(state, correct).figure.size)


def _marking(title: str, needs: str, amount: int) -> Kind:
    def targets(state: State) -> Names:
        found = {}
        # Allies share their marks, so one seat stands for each team.
        for side in {state.sides[s].team: state.sides[s] for s in state.order[::-1]}.values():
            for number, objective in enumerate(side.objectives):
                marks = side.progress[number]
                for tile in marks if amount < 0 else objective.tiles or _tiles(state):
                    full = objective.kind != "trophies" and marks.get(tile, 0) >= objective.times
                    if objective.kind in _MARKED and (amount < 0 or not full):
                        label = f"{side.name}, at {tile}: {objective.text}"
                        found[f"{side.seat}:{number}:{tile}"] = label
        return found

    def make(table: HuntTable, seat: str, correct: Correct) -> None:
        owner, number, tile = correct.target.split(":")
        table.emit(ObjectiveMarked(owner, int(number), tile, amount))

    return Kind(title, needs, targets, make)


def _scoring(title: str, needs: str, amount: int) -> Kind:
    def targets(state: State) -> Names:
        return {
            side.seat: f"{side.name}, who have {side.frags}"
            for side in (state.sides[seat] for seat in state.order)
            if side.frags + amount >= 0 and any(each.kind == "kills" for each in side.objectives)
        }

    def make(table: HuntTable, seat: str, correct: Correct) -> None:
        table.emit(FragsChanged(correct.target, amount))

    return Kind(title, needs, targets, make)


KINDS = {
    "move": _shared(models.MoveModel, "Move a model", _NO_MODEL),
    "wound": _shared(models.WoundModel, "Wound a model", _NO_MODEL),
    "heal": _shared(models.HealModel, "Heal a model", "It needs a model that has lost a wound."),
    "remove": _shared(models.RemoveModel, "Remove a model", _NO_MODEL),
    "add": _shared(models.AddModel, "Add an Alien", "It needs a hive that has that model spare."),
    "return": Kind(
        "Bring back a casualty",
        "It needs a casualty of a player who is still in the game.",
        _fallen,
        _bring_back,
        _tiles,
        _no_room_to_return,
    ),
    "reveal": _shared(
        models.RevealModel, "Reveal a model", "It needs a Ping! token, or a model in Hide."
    ),
    "hide": _shared(models.HideModel, "Put a model into Hide", "That model cannot hide there."),
    "exhaust": _shared(
        models.ExhaustModel, "Mark a model as activated", "It needs a model that has yet to act."
    ),
    "ready": _shared(
        models.ReadyModel, "Let a model act again", "It needs a model that has been activated."
    ),
    "sentry-on": _shared(
        models.GiveSentry, "Put a model on Sentry", "It needs a model that is not on Sentry."
    ),
    "sentry-off": _shared(
        models.TakeSentry, "Take a model off Sentry", "It needs a model that is on Sentry."
    ),
    "open-door": _shared(ship.RemoveDoor, "Open a door", "There is no shut door there."),
    "shut-door": _shared(
        ship.AddDoor, "Shut a door", "A door needs two tiles with an open edge between them."
    ),
    "infest": _shared(ship.InfestTile, "Infest a tile", "It needs a corridor that is still clean."),
    "cleanse": _shared(ship.CleanseTile, "Clear an infested tile", "That tile is not infested."),
    "add-acid": _shared(ship.AddAcid, "Add an acid token", "That tile can take no more acid."),
    "remove-acid": _shared(ship.RemoveAcid, "Remove an acid token", "That tile has no acid."),
    "move-token": _shared(
        ship.MoveToken, "Move an objective token", "It needs a token that is not yet delivered."
    ),
    "advance": _marking("Advance an objective", "No objective has work left on that tile.", 1),
    "set-back": _marking("Set an objective back", "No objective has progress on that tile.", -1),
    "add-frag": _scoring("Add a frag", "It needs a side whose objective is kills.", 1),
    "remove-frag": _scoring("Remove a frag", "It needs a side with frags toward an objective.", -1),
}
