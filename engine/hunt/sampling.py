"""A state that could lie behind a view: how a bot reasons with the rules and cannot cheat."""

from random import Random

from engine.hunt.profiles import OCCUPATION
from engine.hunt.state import Figure, Side, State
from engine.hunt.view import SideView, View


def _side(seen: SideView, hand: list[str], reserve: list[str]) -> Side:
    return Side(
        seat=seen.seat,
        faction=seen.faction,
        team=seen.team,
        name=seen.name,
        force=seen.force,
        reserve=reserve,
        guns=seen.guns.copy(),
        deployment=seen.deployment,
        objectives=[each.objective for each in seen.objectives],
        progress=[each.marks.copy() for each in seen.objectives],
        hand=hand,
        decks=seen.decks,
        plays=seen.plays,
        prompts=seen.prompts,
        frags=seen.frags,
        seals=seen.seals,
        welds=seen.welds,
        rerolled=seen.rerolled,
        last_activated=seen.last_activated,
        barred=seen.barred,
        luck=seen.luck,
        out=seen.out,
    )


def sample(view: View, rng: Random) -> State:
    """Deal the secrets at random. The viewer's view of the result equals `view`."""
    state = State(
        settings=view.settings,
        board=view.board,
        sides={},
        kits=view.kits,
        order=view.order,
        cards=view.cards,
        piles={id: pile.copy() for id, pile in view.piles.items()},
        experience=view.experience.copy(),
        breaches=view.breaches,
        turn=view.turn,
        numbered=view.numbered,
        acid=view.acid.copy(),
        tokens={token.id: token for token in view.tokens},
        bodies=view.bodies,
        boosts=view.boosts,
        environment=view.environment,
        active=view.active,
        casualties=view.casualties,
        ending=view.ending,
    )
    for seen in view.sides:
        hand = seen.hand.copy() if seen.hand is not None else []
        for pile, count in seen.held.items() if seen.hand is None else ():
            deck = state.piles[pile].deck
            hand += [deck.pop(rng.randrange(len(deck))) for _ in range(count)]
        unseen = rng.sample(seen.unrevealed, len(seen.unrevealed))
        reserve = unseen if seen.reserve is None else seen.reserve.copy()
        state.sides[seen.seat] = _side(seen, hand, reserve)
    for figure in view.figures:
        side, kit = state.sides[figure.seat], figure.kit
        if kit is None:
            kit = next(k for k in side.reserve if OCCUPATION[view.kits[k].base] == figure.size)
            side.reserve.remove(kit)
        state.put(
            Figure(
                id=figure.id,
                seat=figure.seat,
                team=side.team,
                kit=kit,
                size=figure.size,
                tile=figure.tile,
                revealed=figure.revealed,
                hiding=figure.hiding,
                lost=figure.lost,
                activated=figure.activated,
                sentry=figure.sentry,
                used=figure.used,
                moved=figure.moved,
                treated=figure.treated,
                cargo=figure.cargo,
                ventured=figure.ventured,
            )
        )
    return state
