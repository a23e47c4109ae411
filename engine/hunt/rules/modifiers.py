"""The value of every test in a fight (§2.6.1, §6, §7). Play, the page and the odds all ask here."""

from engine.hunt.checks import Check, Modifier
from engine.hunt.phrases import say
from engine.hunt.profiles import Base, Weapon
from engine.hunt.rules.boosts import boost_modifiers, boost_total, boosts_on
from engine.hunt.rules.occupation import enemies_on, engaged
from engine.hunt.state import Figure, State

_LEVEL_4_HEAL: dict[Base, int] = {"small": 4, "medium": 5, "large": 6, "none": 6}
MEDIC_HEAL = 4
SENTRY_MOVE = "sentry-move"
_MOVE_ACTIONS = frozenset(("move", SENTRY_MOVE))
"""Charge! needs one of these: a card's step is no Movement Action."""


def _friends_with(state: State, figure: Figure, skill: str, reach: int) -> list[Figure]:
    """The friends within `reach`, itself included, whose skill is in play: tokens use none."""
    return [
        other
        for other in state.figures.values()
        if other.team == figure.team
        and other.revealed
        and skill in state.kits[other.kit].skills
        and state.board.within(reach, figure.tile, other.tile)
    ]


def _own_modifiers(state: State, figure: Figure, stat: str) -> list[Modifier]:
    """What any CC or RS test of this model gets."""
    kit = state.kits[figure.kit]
    found = boost_modifiers(state, figure, stat)
    if kit.level >= 2 and kit.bonus.lower() == stat:
        found.append(Modifier(say("modifier.level-2"), 1))
    if "pack-hunt" in kit.skills:
        pack = [mate for mate in _friends_with(state, figure, "pack-hunt", 1) if mate != figure]
        found += [Modifier(say("modifier.pack-hunt"), len(pack))] if pack else []
    if stat == "cc" and kit.faction == "aliens":
        royals = _friends_with(state, figure, "royal-pheromones", 2)
        found += (
            [Modifier(say("modifier.royal-pheromones"), 2)]
            if any(r != figure for r in royals)
            else []
        )
    return found


def _corridor_cover(state: State, target: Figure) -> list[Modifier]:
    kit, tile = state.kits[target.kit], state.board.tiles[target.tile]
    normal = tile.kind == "corridor" and not tile.infested
    covered = normal and kit.faction == "marines" and "gun-emplacement" not in kit.skills
    return [Modifier(say("modifier.normal-corridor"), -2)] if covered else []


def cc_check(state: State, figure: Figure, target: Figure | None = None) -> Check:
    """An attack on `target` (§6.4), or with none, a test to disengage or to seal a bulkhead."""
    kit = state.kits[figure.kit]
    found = _own_modifiers(state, figure, "cc")
    if target is not None:
        if "charge" in kit.skills and figure.moved and not _MOVE_ACTIONS.isdisjoint(figure.used):
            found.append(Modifier(say("modifier.charge"), 2))
        found += _corridor_cover(state, target) + boost_modifiers(state, target, "guard")
    return Check("cc", kit.stats.cc, tuple(found))


def rs_check(
    state: State, figure: Figure, target: Figure, between: tuple[str, ...], *extra: Modifier
) -> Check:
    """A shot at `target` over the tiles `between` (§6.3)."""
    found = [*_own_modifiers(state, figure, "rs"), *extra]
    if target.hiding:
        found.append(Modifier(say("modifier.hiding"), -10))
    elif state.board.tiles[target.tile].infested and state.kits[target.kit].faction == "aliens":
        found.append(Modifier(say("modifier.infested"), -4))
    found += _corridor_cover(state, target) + boost_modifiers(state, target, "cover")
    if engaged(state, target.tile):
        found.append(Modifier(say("modifier.target-engaged"), -10))
    fights = sum(bool(enemies_on(state, t, figure.team)) and engaged(state, t) for t in between)
    fights += figure.tile != target.tile and engaged(state, figure.tile)
    if fights:
        found.append(Modifier(say("modifier.through-a-fight"), -2 * fights))
    return Check("rs", state.kits[figure.kit].stats.rs, tuple(found))


def free_reroll(state: State, figure: Figure, stat: str, weapon: Weapon | None = None) -> str:
    """What lets `figure` re-roll every failed "cc" or "rs" test, or ""."""
    skills = state.kits[figure.kit].skills + (weapon.skills if weapon else ())
    if stat == "rs" and "guided-fire" in skills:
        return say("modifier.guided-fire")
    return next((boost.said("source") for boost in boosts_on(state, figure, f"re-roll-{stat}")), "")


def armour_check(state: State, target: Figure, strength: int) -> Check:
    """§6.1. Nothing brings the value below the Impenetrable Armour."""
    stats = state.kits[target.kit].stats
    found = boost_modifiers(state, target, "armour")
    if strength != 10:
        found.append(Modifier(say("modifier.strength", strength), 10 - strength))
    short = stats.impenetrable - stats.armour - sum(modifier.amount for modifier in found)
    if stats.impenetrable and short > 0:
        found.append(Modifier(say("modifier.impenetrable"), short))
    return Check("armour", stats.armour, tuple(found))


def con_check(state: State, figure: Figure, *extra: Modifier) -> Check | None:
    """None for a Gun Emplacement, which passes without a roll."""
    kit = state.kits[figure.kit]
    return None if "gun-emplacement" in kit.skills else Check("con", kit.stats.con, extra)


def dodge_check(state: State, target: Figure) -> Check | None:
    skills = state.kits[target.kit].skills
    base = 10 if "improved-dodge" in skills else 5 if "dodge" in skills else 0
    check = Check("dodge", base, tuple(boost_modifiers(state, target, "dodge")))
    return check if check.value > 0 else None


def heal_check(state: State, target: Figure) -> Check | None:
    """From a Medic (§7.1), from level 4 (§9.12), or from a card."""
    kit = state.kits[target.kit]
    if "gun-emplacement" in kit.skills:
        return None
    base = MEDIC_HEAL if _friends_with(state, target, "medic", 1) else 0
    if kit.level >= 4:
        base = max(base + 1, _LEVEL_4_HEAL[kit.base])
    check = Check("heal", base, tuple(boost_modifiers(state, target, "heal")))
    return check if check.value > 0 else None


def strength(state: State, figure: Figure, weapon: Weapon, stat: str) -> int:
    own = state.kits[figure.kit].stats.st if weapon.adds else 0
    return own + weapon.strength + boost_total(state, figure, f"{stat}-strength")
