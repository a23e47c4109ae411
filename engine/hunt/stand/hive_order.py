"""Hive Activation (§10.3.4 A): which of the hive's models go first.

The players see who is tied, so a Ping! token is ranked by what anyone knows of it: its abilities
count only once it is a model (§10.3.5).
"""

from msgspec import structs

from engine.hunt.board import spread
from engine.hunt.rules.acting import Stance
from engine.hunt.rules.attacks import SpitAcid
from engine.hunt.rules.movement import Going, Move, Run
from engine.hunt.rules.occupation import engaged
from engine.hunt.rules.repertoire import actions_of
from engine.hunt.state import Figure, State

ENGAGED, BESIDE_A_FIGHT, CAN_JOIN, CAN_SHOOT, DISTANT = range(1, 6)


def is_clean(state: State, spit: SpitAcid) -> bool:
    """Whether some target can be shot with no negative modifier."""
    return any(
        all(each.amount >= 0 for each in strikes[0].check(state, target, True).modifiers)
        for strikes, target in spit.outlook(state)
    )


def _has_clean_shot(state: State, figure: str) -> bool:
    spits = SpitAcid.choices(Stance(state, state.figures[figure]))
    return any(is_clean(state, spit) for spit in spits)


def clean_shot_after(state: State, move: Move) -> bool:
    if not SpitAcid.fits(state.kit(move.figure)):
        return False
    after = state.copy()
    after.put(structs.replace(state.figures[move.figure], tile=move.path[-1]))
    return _has_clean_shot(after, move.figure)


def _distance(state: State, figure: Figure) -> int:
    """The tiles between it and the nearest enemy. Only a small base takes the vents."""
    board = state.board
    if figure.size == 1:
        reach = board.distances(figure.tile, through_doors=True)
    else:
        reach = spread(board.corridors, [figure.tile])
    foes = (foe.tile for foe in state.figures.values() if foe.team != figure.team)
    return min((reach[tile] for tile in foes if tile in reach), default=len(board.tiles))


def _rank_in_a_fight(state: State, figure: Figure) -> tuple[int, int] | None:
    weapons = state.kits[figure.kit].weapons
    rates = (weapon.rate for weapon in weapons if weapon.close and figure.revealed)
    if engaged(state, figure.tile):
        return ENGAGED, -max(rates, default=0)
    if any(engaged(state, tile) for tile in state.board.beside[figure.tile]):
        return BESIDE_A_FIGHT, -max(rates, default=0)
    return None


def activation_rank(state: State, id: str) -> tuple[int, int]:
    """Give the model's clause of the list, and its place within that. The lowest goes first."""
    figure, kit = state.figures[id], state.kit(id)
    if rank := _rank_in_a_fight(state, figure):
        return rank
    distance = _distance(state, figure)
    steps = [
        step
        for step in actions_of(Stance(state, figure), (Move, Run))
        if isinstance(step, Going) and not step.unmasks(state)
    ]
    if any(engaged(state, step.path[-1]) for step in steps):
        return CAN_JOIN, distance
    if figure.revealed and SpitAcid.fits(kit):
        moves = (step for step in steps if isinstance(step, Move))
        if _has_clean_shot(state, id) or any(clean_shot_after(state, move) for move in moves):
            return CAN_SHOOT, distance
    return DISTANT, distance


def _leading_ranks(state: State, ready: list[Figure]) -> dict[str, tuple[int, int]]:
    """Rank all who could be first. Listing a model's moves is slow, so twins share one listing."""
    if fighting := {f.id: rank for f in ready if (rank := _rank_in_a_fight(state, f))}:
        return fighting
    boosted = {boost.figure for boost in state.boosts}
    known: dict[Figure, tuple[int, int]] = {}
    ranks = {}
    for figure in ready:
        twin = figure if figure.id in boosted else structs.replace(figure, id="")
        if twin not in known:
            known[twin] = activation_rank(state, figure.id)
        ranks[figure.id] = known[twin]
    return ranks


def next_in_line(state: State, hive: str) -> tuple[int, list[str]]:
    """Give the first clause that any ready model meets, and those tied in it, nearest first.

    The last two clauses set no order, so all who meet one of them are tied.
    """
    ranks = _leading_ranks(state, [figure for figure in state.of(hive) if not figure.activated])
    best = min(ranks.values(), default=(DISTANT, 0))
    depth = 1 if best[0] >= CAN_SHOOT else 2
    tied = (id for id, rank in ranks.items() if rank[:depth] == best[:depth])
    return best[0], sorted(tied, key=ranks.__getitem__)
