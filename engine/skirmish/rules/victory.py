"""Victory Conditions and Time Limits."""

from engine.core.outcome import Ending
from engine.skirmish.base import SkirmishAction, SkirmishTable
from engine.skirmish.events.turn import GameEnded, TimeCalled
from engine.skirmish.phrases import say
from engine.skirmish.profiles import FALSE_PING, HUMANS, KEY_CARD, XENOMORPHS
from engine.skirmish.state import State


def end(table: SkirmishTable, ending: Ending) -> None:
    table.emit(GameEnded(ending))
    table.finish()


def cards_out(state: State) -> int:
    return sum(state.gone[id].gear.count(KEY_CARD) for id in state.escaped)


def specimen_out(state: State) -> bool:
    """A Drone or a Facehugger: a Chestburster, which has no attacks, does not count."""
    return any(state.kit(state.gone[id]).attacks for id in state.escaped)


def _fights_on(state: State, seat: str) -> bool:
    """A false ping does not count, nor a broken synthetic with nobody left to repair it."""
    return bool(state.sides[seat].respawns) or any(
        kit.model != FALSE_PING and not (each.broken and kit.kind == "synthetic")
        for each in state.of(seat)
        for kit in [state.true_kit(each)]
    )


def _ending(state: State) -> Ending | None:
    settings = state.settings
    if settings.goal == "key-cards" and cards_out(state) >= settings.cards_needed:
        return Ending((HUMANS,), say("end.key-cards", cards_out(state)), True)
    if settings.goal == "specimen" and specimen_out(state):
        return Ending((HUMANS,), say("end.specimen"), True)
    if settings.colonists and not state.colonists:
        return Ending((XENOMORPHS,), say("end.colonists"), True)
    if settings.goal != "eliminate":
        if not _fights_on(state, HUMANS):
            return Ending((XENOMORPHS,), say("end.no-humans"), not state.escaped)
        extinct = not (state.of(XENOMORPHS) or state.sides[XENOMORPHS].respawns)
        if settings.goal == "specimen" and extinct:
            return Ending((HUMANS,), say("end.no-specimen"))
        return None
    left = tuple(seat for seat in state.sides if _fights_on(state, seat))
    if len(left) > 1:
        return None
    if not left:
        return Ending((), say("end.nobody-left"))
    return Ending(left, say("end.wiped-out", state.sides[state.opponent(left[0])].name), True)


def judge(table: SkirmishTable) -> None:
    if ending := _ending(table.state):
        end(table, ending)


def score(table: SkirmishTable) -> None:
    """Time is up: the side that has eliminated more points wins."""
    best, other = sorted(table.state.sides.values(), key=lambda side: -side.score)
    reason = say("end.time", best.score, other.score)
    end(table, Ending((best.seat,) if best.score > other.score else (), reason))


class CallTime(SkirmishAction, frozen=True):
    """For a limit by the clock, which the players keep: the game is scored once both call it."""

    called: bool = True

    def label(self, state: State) -> str:
        return "Call time: score the game once both agree" if self.called else "Play on after all"


def call_time(table: SkirmishTable, seat: str, called: bool) -> None:
    table.emit(TimeCalled(seat, called))
    if all(side.calls_time for side in table.state.sides.values()):
        score(table)
