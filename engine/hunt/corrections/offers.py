"""The corrections that a position allows. A new kind needs only its class, and a place here."""

from engine.hunt.corrections import models, ship
from engine.hunt.corrections.base import Correction
from engine.hunt.state import State

KINDS: tuple[type[Correction], ...] = (
    models.WoundModel,
    models.HealModel,
    models.MoveModel,
    models.RemoveModel,
    models.AddModel,
    models.RevealModel,
    models.HideModel,
    models.ExhaustModel,
    models.ReadyModel,
    models.GiveSentry,
    models.TakeSentry,
    ship.RemoveDoor,
    ship.AddDoor,
    ship.InfestTile,
    ship.CleanseTile,
    ship.AddAcid,
    ship.RemoveAcid,
    ship.MoveToken,
)


def corrections(state: State) -> list[Correction]:
    return [correction for kind in KINDS for correction in kind.offered(state)]
