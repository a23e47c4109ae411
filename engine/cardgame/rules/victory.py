"""Going out of the game, and each scenario's victory conditions."""

from engine.cardgame.base import CardStep, CardTable
from engine.cardgame.events.game import Eliminated, GameEnded
from engine.cardgame.phrases import say
from engine.cardgame.rules.basics import achieve, end_boost
from engine.cardgame.rules.custody import settle_custody
from engine.cardgame.rules.evacuation import evacuate
from engine.cardgame.rules.geography import in_play
from engine.cardgame.rules.harm import withdraw
from engine.cardgame.rules.hiding import reveal
from engine.cardgame.rules.honour import honour_needed
from engine.cardgame.rules.station import objectives
from engine.cardgame.rules.stats import is_a, mains
from engine.cardgame.rules.timers import blow_up_station
from engine.cardgame.state import AUTOMATIC, Side, State
from engine.core.errors import IllegalAction
from engine.core.outcome import Outcome

HONOUR_LEAD = 3
MARGINAL_VICTORY = 3


def _has_left(state: State, side: Side) -> bool:
    return "evacuated" in side.deeds and not mains(state, side.seat)


def _is_in_play(state: State, side: Side) -> bool:
    """Aliens who wait in a Breeding Chamber that is off the table are not in play yet."""
    return any(not f.place or state.places[f.place].module for f in mains(state, side.seat))


def _hive_victory(state: State, side: Side) -> bool:
    if len(state.seats_of("aliens")) > 1:
        royals = [f.seat for f in state.figures.values() if is_a(state, f, "Queen")]
        if royals != [side.seat]:
            return False
    return _is_in_play(state, side) and all(place.hives for place in in_play(state))


def _honour_victory(state: State, side: Side) -> bool:
    """Neither the dishonoured nor the challenged can evacuate, so leaving settles both."""
    others = [state.sides[s] for s in state.players() if s != side.seat]
    rivals = [other for other in others if other.faction == "predators"]
    prey = any(
        s.faction != "predators" and not state.is_automatic(s.seat) for s in state.sides.values()
    )
    return (
        _has_left(state, side)
        and side.honour >= honour_needed(side)
        and all(side.honour >= rival.honour + HONOUR_LEAD for rival in rivals)
        and (not prey or "trophy" in side.deeds)
    )


def _rescue_victory(state: State, side: Side) -> bool:
    chip_matters = len(state.seats_of("marines")) > 1 and "chip-destroyed" not in state.facts
    done = _has_left(state, side) and side.rescued >= side.goal
    return done and (not chip_matters or "chip" in side.deeds)


_PRIMARY = {"aliens": _hive_victory, "predators": _honour_victory, "marines": _rescue_victory}


def _contest(state: State) -> Outcome | None:
    standing = [side for side in state.sides.values() if not side.out]
    victors = [side for side in standing if _PRIMARY[side.faction](state, side)]
    if len(victors) > 1:
        who = tuple(side.name for side in victors)
        return Outcome((), say("end.several-victors", who))
    for side in victors:
        return Outcome((side.seat,), say(f"end.{side.faction}", side.name), by_objective=True)
    # A lone hunter has no rival to outlive, so he must outlive the Queen, wherever she is.
    solitaire = state.terms.automatic and len(state.sides) == 2
    alive = [s for s in standing if (mains(state, s.seat) if solitaire else _is_in_play(state, s))]
    if len(alive) == 1:
        return Outcome((alive[0].seat,), say("end.survivor", alive[0].name))
    return None if alive else Outcome((), say("end.no-one-left"))


def _team(state: State) -> tuple[str, ...]:
    stayed = (seat for seat, side in state.sides.items() if "conceded" not in side.deeds)
    return tuple(seat for seat in stayed if seat != AUTOMATIC)


def _anyone_left(state: State) -> bool:
    return any(mains(state, seat) for seat in state.players())


def _queenhunt(state: State) -> Outcome | None:
    if "queen-killed" in state.facts:
        return Outcome((AUTOMATIC,), say("end.queen-dead"))
    if _anyone_left(state):
        return None
    left = any({"evacuated", "leader-left"} & set(side.deeds) for side in state.sides.values())
    if left and "queen-evacuated" in state.facts and _team(state):
        reason = say("end.queen-taken")
        return Outcome(_team(state), reason, by_objective=True, allied=True)
    return Outcome((AUTOMATIC,), say("end.queen-left"))


def _pest_control(table: CardTable) -> Outcome | None:
    state = table.state
    if "station-destroyed" in state.facts:
        for seat in state.players():
            for figure in state.of(seat):
                reveal(table, figure)
            evacuate(table, seat, state.of(seat))
    elif _anyone_left(state):
        if state.turn != state.settings.turn_limit:
            return None
    elif "countdown" in state.facts:
        blow_up_station(table)
    goals = objectives(state)
    done = sum(goals.values())
    if done < MARGINAL_VICTORY or not _team(state):
        return Outcome((AUTOMATIC,), say("end.mission-failed", done, len(goals)))
    grade = "total" if done == len(goals) else "marginal"
    reason = say(f"end.{grade}-victory", done, len(goals))
    return Outcome(_team(state), reason, by_objective=True, allied=True)


def _eliminate(table: CardTable, seat: str) -> None:
    """Its locations and items stay in play. Its hand, deck and discards go."""
    state = table.state
    for figure in state.of(seat):
        reveal(table, figure)
    for figure in mains(state, seat):
        withdraw(table, figure)
    for boost in [each for each in state.boosts.values() if each.owner == seat and each.home]:
        end_boost(table, boost)
    table.emit(Eliminated(seat))


def _end(table: CardTable, outcome: Outcome) -> None:
    table.emit(GameEnded(outcome))
    table.finish()


def _verdict(table: CardTable) -> Outcome | None:
    state = table.state
    if state.terms.id == "pest-control":
        return _pest_control(table)
    return _queenhunt(state) if state.terms.id == "queenhunt" else _contest(state)


class Upkeep(CardStep, frozen=True):
    """A side with nobody left is out at once, unless someone of it got away and it may yet win."""

    def run(self, table: CardTable) -> None:
        state = table.state
        for seat in state.players():
            if not mains(state, seat) and "evacuated" not in state.sides[seat].deeds:
                _eliminate(table, seat)
        settle_custody(table)


class Judgement(CardStep, frozen=True):
    """Victory is checked only at the very end of a turn."""

    def run(self, table: CardTable) -> None:
        state = table.state
        outcome = _verdict(table)
        if outcome is None and state.turn == state.settings.turn_limit:
            outcome = Outcome((), say("end.turn-limit", state.turn))
        if outcome:
            _end(table, outcome)
            return
        for seat in state.players():
            if not mains(state, seat):
                _eliminate(table, seat)


def concede(table: CardTable, seat: str) -> None:
    state = table.state
    if state.is_automatic(seat):
        reason = say("end.withdrawn")
        _end(table, Outcome(tuple(state.players()), reason, allied=state.terms.cooperative))
        return
    if state.sides[seat].out:
        raise IllegalAction("This seat is already out of the game.")
    achieve(table, seat, "conceded")
    _eliminate(table, seat)
    settle_custody(table)
    standing = [each for each, side in state.sides.items() if not side.out]
    if len(standing) == 1:
        verdict = _verdict(table) if state.terms.cooperative and state.turn else None
        reason = say("end.conceded", state.sides[seat].name)
        _end(table, verdict or Outcome(tuple(standing), reason))
