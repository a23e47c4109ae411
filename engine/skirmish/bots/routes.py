"""How far each zone is from where a character should be heading."""

from collections import Counter
from collections.abc import Sequence
from heapq import heappop, heappush

from engine.skirmish.bots.errands import destinations, runs_for_cards, should_leave
from engine.skirmish.bots.worth import nothing_left_to_do
from engine.skirmish.state import Character, State

FAR = 99
SEAL_DETOUR = 3
ENEMY_DETOUR, BLOCKER_DETOUR = 1, 3


def _dangers(state: State, me: Character) -> Counter[str]:
    """The moves that a runner would add to its way to keep out of each zone."""
    detours: Counter[str] = Counter()
    for enemy in state.enemies(me.seat) if runs_for_cards(state, me) else ():
        if enemy.zone != me.zone:
            narrow = state.board.zones[enemy.zone].narrow
            detours[enemy.zone] += BLOCKER_DETOUR if narrow else ENEMY_DETOUR
    return detours


def dead_ends(state: State, me: Character) -> set[str]:
    """The crawlspaces that it should clear, since nobody can pass there: a friend is bringing
    a prize the other way, or a Facehugger has nothing left to do to the one in it."""

    def jams(other: Character) -> bool:
        if other.seat == me.seat:
            return should_leave(state, other) and not should_leave(state, me)
        return any(nothing_left_to_do(state, c, other) for c in (me, *state.within(other.zone)))

    crawling = (c for c in state.characters.values() if state.board.zones[c.zone].crawlspace)
    return {each.zone for each in crawling if not each.broken and jams(each)}


def route(state: State, me: Character, goals: Sequence[str] = ()) -> dict[str, int]:
    """The effort of getting from each zone to one of `goals`, or else to its usual destinations.

    A seal takes time, or stops it.
    """
    kit, dangers = state.true_kit(me), _dangers(state, me)
    detour = FAR if kit.xenomorph and not kit.breaches_with else SEAL_DETOUR
    effort: dict[str, int] = {}
    queue = sorted((0, zone) for zone in goals or destinations(state, me) or [me.zone])
    while queue:
        so_far, zone = heappop(queue)
        if zone not in effort:
            effort[zone] = so_far
            for neighbour, border in state.board.ways[zone].items():
                step = 1 + detour * state.sealed(border.id) + dangers[neighbour]
                heappush(queue, (so_far + step, neighbour))
    return effort
