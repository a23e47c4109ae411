"""The odds of one force's attacks on a model. Each is set up on a board, and the rules answer."""

from collections.abc import Iterator

from msgspec import structs

from engine.core.reference import AttackOdds, Situation, Switch
from engine.core.roster import Roster
from engine.core.wording import listed
from engine.hunt.cards.wording import signed
from engine.hunt.missions.drawing import read_map
from engine.hunt.muster import muster
from engine.hunt.odds import TILES
from engine.hunt.profiles import OCCUPATION
from engine.hunt.rules.acting import Stance
from engine.hunt.rules.attacks import BASIC_ATTACKS, EXTENDED_ATTACKS, Attack
from engine.hunt.rules.postures import Aim, Rage
from engine.hunt.state import Activation, Boost, Figure, Kit, Settings, State

_GROUNDS = {"normal": "Corridor", "infested": "Infested", "room": "Room"}
_BOARDS = [read_map(TILES[ground]) for ground in _GROUNDS]
_FAR, _NEAR, _TARGET, _BEHIND = "A1", "B1", "C1", "D1"
_ATTACKER, _VICTIM = "1", "2"
_OURS, _THEIRS = "attackers", "defenders"

SWITCHES = (
    Switch("ground", "The target's tile", dict(enumerate(_GROUNDS.values()))),
    Switch("hiding", "The target is in Hide"),
    Switch("engaged", "The target of a shot is engaged"),
    Switch("through", "The shot passes a fight"),
    Switch("medic", "A Medic is within one tile of the target"),
    Switch("aim", "The shooter has aimed"),
    Switch("moved", "The attacker has moved, and charges"),
    Switch("rage", "The attacker uses Rage!"),
    Switch("pheromones", "Royal Pheromones reach the attacker"),
    Switch("pack", "Pack hunters within one tile", {n: str(n) for n in range(5)}),
    Switch(
        "cards", "Cards change RS and CC by", {n: signed(n) if n else "0" for n in range(-6, 7)}
    ),
)


def kits_of(force: Roster) -> dict[str, Kit]:
    """Each kind of model that a force fields or can hatch, by a name that tells it apart."""
    state = _empty(0)
    muster(state, _OURS, _OURS, force)
    kinds: dict[tuple[object, ...], Kit] = {}
    for kit in state.kits.values():
        if kit.role != "token":
            kinds.setdefault((kit.model, kit.weapons, kit.level, kit.bonus), kit)
    return {_name(kit, list(kinds.values())): kit for kit in kinds.values()}


def _name(kit: Kit, force: list[Kit]) -> str:
    alike = [other for other in force if other.model == kit.model]
    own = [arm.name for arm in kit.weapons if any(arm not in other.weapons for other in alike)]
    name = f"{kit.name} with {listed(own)}" if own else kit.name
    bonus = f" (+1 {kit.bonus.upper()})" if kit.bonus else ""
    return f"{name}, level {kit.level}{bonus}" if kit.level > 1 else name


def odds(
    attackers: dict[str, Kit], defenders: dict[str, Kit], target: Kit, situation: Situation
) -> Iterator[AttackOdds]:
    """A switch counts only where a force has the skill behind it."""
    skills = {
        side: {skill for kit in kits.values() for skill in kit.skills}
        for side, kits in ((_OURS, attackers), (_THEIRS, defenders))
    }
    for name, kit in attackers.items():
        for kind in (*BASIC_ATTACKS, *EXTENDED_ATTACKS):
            if not kind.fits(kit):
                continue
            for place in (_TARGET,) if "fight" in kind.uses else (_FAR, _NEAR):
                state = _duel(kit, kind, place, target, situation)
                _add_bystanders(state, situation, skills)
                if found := list(_attacks(state, kind, name)):
                    yield from found
                    break


def _attacks(state: State, kind: type[Attack], attacker: str) -> Iterator[AttackOdds]:
    for action in kind.choices(Stance(state, state.figures[_ATTACKER])):
        assert isinstance(action, Attack)
        if action.declaration(state).tile != _TARGET:
            continue
        name = str(action.attack_name(state))
        weapon = state.kit(_ATTACKER).weapon(action.weapon).name
        name = f"{name}, {weapon}" if kind.skill == "rapid-fire" else name
        for each in action.detail(state):
            if each.target == _VICTIM and each.chance is not None:
                yield AttackOdds(
                    attacker, name + " (2 AP)" * (kind.cost > 1), each.chance, each.text
                )


def _empty(ground: int) -> State:
    return State(Settings("odds", "", "", 0, 0, False), _BOARDS[ground], {}, {}, ())


def _duel(kit: Kit, kind: type[Attack], place: str, target: Kit, situation: Situation) -> State:
    state = _empty(situation.get("ground", 0))
    for side, each, id, tile in (
        (_OURS, kit, _ATTACKER, place),
        (_THEIRS, target, _VICTIM, _TARGET),
    ):
        state.kits[id] = each
        state.put(Figure(id, side, side, id, OCCUPATION[each.base], tile, revealed=True))
    state.active = Activation(_ATTACKER, 2)
    # Being engaged ends Hide.
    alone = place != _TARGET and not situation.get("engaged")
    can_hide = alone and target.faction == "aliens" and state.board.tiles[_TARGET].infested
    state.change(_VICTIM, hiding=can_hide and bool(situation.get("hiding")))
    aimed = situation.get("aim") and Aim.fits(kit) and kind.cost == 1
    moved = situation.get("moved", 0) if kind.cost == 1 else 0
    state.change(_ATTACKER, used=("aim",) if aimed else (), moved=moved)
    if cards := situation.get("cards"):
        state.boosts += tuple(Boost("cards", stat, cards, _ATTACKER) for stat in ("rs", "cc"))
    if situation.get("rage") and Rage.fits(kit):
        state.boosts += Rage(_ATTACKER).boosts()
    return state


def _add_bystanders(state: State, situation: Situation, skills: dict[str, set[str]]) -> None:
    """A bystander has one skill at most, and takes up no room."""
    here = state.figures[_ATTACKER].tile
    wanted = [
        ("medic", _THEIRS, _BEHIND, "medic"),
        ("pheromones", _OURS, here, "royal-pheromones"),
        ("pack", _OURS, here, "pack-hunt"),
    ]
    if here != _TARGET:
        wanted += [
            ("engaged", _OURS, _TARGET, ""),
            ("through", _OURS, _NEAR, ""),
            ("through", _THEIRS, _NEAR, ""),
        ]
    for switch, side, tile, skill in wanted:
        for _ in range(situation.get(switch, 0) if not skill or skill in skills[side] else 0):
            id = str(len(state.figures) + 1)
            like = state.kits[_ATTACKER if side == _OURS else _VICTIM]
            state.kits[id] = structs.replace(like, skills=(skill,) if skill else ())
            state.put(Figure(id, side, side, id, 0, tile, revealed=True))
