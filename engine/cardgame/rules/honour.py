"""Challenges, dishonour, and the honour of a kill (Supplementary Rules for Predators)."""

from engine.cardgame.base import CardAction, CardTable
from engine.cardgame.events.figures import Marked, RivalChanged
from engine.cardgame.events.game import Noted, Tallied
from engine.cardgame.names import name
from engine.cardgame.rules.basics import achieve, rotate
from engine.cardgame.rules.hiding import reveal, true_place
from engine.cardgame.rules.stats import boosts_on, can_act, has, is_a
from engine.cardgame.state import Figure, Side, State


def honour_needed(side: Side) -> int:
    return side.goal + side.leader_goal * ("leader-joined" in side.deeds)


def is_hunted_by(state: State, victim: Figure, seat: str) -> bool:
    return any("hunted" in b.traits and b.owner == seat for b in boosts_on(state, victim))


def _is_own_student(leader: Figure, other: Figure) -> bool:
    return leader.role == "leader" and other.role == "student" and leader.seat == other.seat


def worth(state: State, killer: Figure, victim: Figure) -> int:
    """The honour that `killer` gains by killing `victim`."""
    spared = victim.role == "student" and "dishonoured" not in victim.marks
    if state.allied(killer.seat, victim.seat) or has(state, victim, "worthless"):
        return 0
    if spared and killer.role != "student":
        return 0
    honour = state.card(victim).power + victim.tokens
    if killer.rival == victim.id:
        items = (state.card(state.items[id]).honour for id in victim.items)
        honour = state.card(victim).honour + sum(items)
    return honour * 2 if is_hunted_by(state, victim, killer.seat) else honour


def score_kill(table: CardTable, killer: Figure, victim: Figure) -> None:
    state = table.state
    if not is_a(state, killer, "Predator"):
        return
    if honour := worth(state, killer, victim):
        table.emit(Tallied(killer.seat, "honour", honour))
    if is_a(state, victim, "Main") and not is_a(state, victim, "Predator"):
        achieve(table, killer.seat, "trophy")


def is_dishonourable(state: State, attacker: Figure, victim: Figure) -> bool:
    """A Predator who attacks another outside a challenge is dishonoured for good."""
    both = is_a(state, attacker, "Predator") and is_a(state, victim, "Predator")
    allowed = attacker.rival == victim.id or _is_own_student(attacker, victim)
    return both and not allowed and "dishonoured" not in attacker.marks


def judge_attack(table: CardTable, attacker: Figure, victim: Figure) -> None:
    if is_dishonourable(table.state, attacker, victim):
        table.emit(Marked(attacker.id, "dishonoured"))


class Challenge(CardAction, frozen=True):
    figure: str
    target: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: challenge {name(state, self.target)}"

    def perform(self, table: CardTable, seat: str) -> None:
        state = table.state
        figure, target = state.figures[self.figure], state.figures[self.target]
        reveal(table, figure)
        if "dishonoured" not in target.marks:
            rotate(table, figure)
        table.emit(Noted("challenged", (figure.id, target.id)))
        table.emit(RivalChanged(figure.id, target.id))
        table.emit(RivalChanged(target.id, figure.id))


def offers(state: State, seat: str) -> list[CardAction]:
    if state.faction(seat) != "predators":
        return []
    free = [f for f in state.figures.values() if is_a(state, f, "Predator") and not f.rival]
    found: list[CardAction] = []
    for figure in free:
        if figure.seat != seat or figure.role == "student" or figure.captor:
            continue
        place = state.places[true_place(state, figure)]
        for other in free:
            seen = {other.place, *(marker.place for marker in state.markers_of(other.id))}
            able = "dishonoured" in other.marks or can_act(state, figure)
            near = seen & {place.id, *place.exits}
            if able and near and not state.allied(seat, other.seat):
                found.append(Challenge(figure.id, other.id))
    return found
