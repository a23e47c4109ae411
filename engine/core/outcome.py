"""How a game ended, in the terms that campaigns and leagues need."""

from msgspec import UNSET, Struct, field

from engine.core.phrases import Phrases, Worded


class Casualty(Struct, frozen=True, omit_defaults=True):
    """One model removed from play."""

    seat: str
    ref: str
    """The `ref` of the model's roster row, or "" if it was spawned in play."""
    model: str
    level: int
    """The level at which it was fielded."""
    by_seat: str | None = None
    """The seat that is credited with the kill, if any."""
    by_ref: str | None = None
    """The roster row that is credited. It is None for a card, and "" for a spawned model."""


class Ending(Worded, Struct, frozen=True):
    """The part of an Outcome that a game's last event records. The state supplies the rest."""

    winners: tuple[str, ...]
    reason: str
    by_objective: bool = False
    phrases: Phrases = UNSET

    worded = ("reason",)


class Outcome(Worded, Struct, frozen=True, omit_defaults=True):
    winners: tuple[str, ...]
    """A draw has no winners."""
    reason: str
    by_objective: bool = False
    casualties: tuple[Casualty, ...] = ()
    allied: bool = False
    """Whether several winners are one team, and not enemies who share the win."""
    upgrades: dict[str, dict[str, str]] = field(default_factory=dict)
    """The level bonuses that were chosen during play, by seat and `ref`."""
    phrases: Phrases = UNSET

    worded = ("reason",)
