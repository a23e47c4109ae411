"""When a choice among models makes no difference, so that no one need be asked to make it."""

from collections.abc import Sequence

from msgspec import structs

from engine.hunt.state import Figure, State


def in_like_places(state: State, figures: Sequence[Figure]) -> bool:
    """Whether nothing public tells the figures apart but their numbers and their kits."""
    singled_out = {
        state.active.figure if state.active else "",
        *(id for side in state.sides.values() for id in (side.barred, side.last_activated)),
        *(token.carrier for token in state.tokens.values()),
        *(boost.figure for boost in state.boosts),
    }
    # A model that is done for the turn is done, whatever it did.
    looks = {
        structs.replace(f, id="", kit="", **({"used": (), "moved": 0} if _is_done(f) else {}))
        for f in figures
    }
    return len(looks) == 1 and singled_out.isdisjoint(figure.id for figure in figures)


def _is_done(figure: Figure) -> bool:
    return figure.activated and not figure.sentry


def alike(state: State, figures: Sequence[Figure]) -> bool:
    """Whether the figures are revealed models of one kit, and alike in all else too."""
    kits = {figure.kit if figure.revealed else figure.id for figure in figures}
    return len(kits) == 1 and in_like_places(state, figures)
