"""The dead of a reported game: checked against what was fielded, and priced at its levels."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from campaigns.base.errors import Refused
from engine.core.experience import Experience, Horde, Target
from engine.core.outcome import Casualty
from engine.core.roster import Roster

HORDE = 0
"""Stands in for a force's id where the dead belong to a scenario's own enemy."""


class Loss(Struct, frozen=True):
    """One line of a report. A unit is named by its `ref`, which is unique in its season."""

    count: int
    of: str = ""
    by: str | None = None
    spawned: bool = False
    """Whether these were spawned in play: models like `of`, or else `model`s of `force`."""
    force: int | None = None
    model: str = ""
    by_force: int | None = None
    """Who is credited, where no unit is."""


def casualties_of(
    rules: Experience, fielded: Mapping[int, Roster], losses: Sequence[Loss], horde: Horde | None
) -> tuple[Casualty, ...]:
    targets = {id: rules.targets(roster) for id, roster in fielded.items()}
    names = {id: roster.name for id, roster in fielded.items()}
    if horde:
        targets[HORDE], names[HORDE] = horde.targets, horde.name
    if losses and not any(targets.values()):
        raise Refused("No casualties are kept here: only the result counts.", "casualties")
    owners = {row.ref: id for id, roster in fielded.items() for row in roster.units}
    dead: list[Casualty] = []
    totals: Counter[tuple[int, Target]] = Counter()
    for loss in losses:
        for ref in (loss.of or None, loss.by):
            if ref is not None and ref not in owners:
                raise Refused(f"The unit {ref} is not in a force that played.", "casualties")
        side, target = _target(targets, owners, loss)
        totals[side, target] += loss.count
        if totals[side, target] > target.most:
            raise Refused(
                f"{target.name} of {names[side]} cannot lose {totals[side, target]}: "
                f"it fields at most {target.most}.",
                "casualties",
            )
        killer = loss.by_force if loss.by is None else owners[loss.by]
        if killer is not None and killer not in fielded:
            raise Refused("A kill is credited to a force that did not play.", "casualties")
        seat = horde.seat if horde and side == HORDE else str(side)
        allies = horde is not None and side != HORDE
        credit = (None, None) if killer is None or allies else (str(killer), loss.by)
        casualty = Casualty(seat, target.ref, target.model, target.level, *credit)
        dead += [casualty] * loss.count
    return tuple(dead)


def _target(
    targets: Mapping[int, Sequence[Target]], owners: Mapping[str, int], loss: Loss
) -> tuple[int, Target]:
    side, model = loss.force or HORDE, loss.model
    if not loss.force and HORDE not in targets:
        spawners = [id for id, each in targets.items() if any(not target.ref for target in each)]
        side = spawners[0] if len(spawners) == 1 else side
    if loss.of:
        side = owners[loss.of]
        target = next(target for target in targets[side] if target.ref == loss.of)
        if not loss.spawned:
            return side, target
        model = model or target.model
    if side not in targets:
        raise Refused("Each casualty needs its unit, or a force that played.", "casualties")
    spawn = {target.model: target for target in targets[side] if not target.ref}
    if model not in spawn:
        known = ", ".join(spawn) or "nothing"
        raise Refused(f"That force cannot spawn {model!r}. It spawns {known}.", "casualties")
    return side, spawn[model]
