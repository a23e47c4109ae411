"""The odds of one team's attacks on a character. Each is set up on a map, and the rules answer."""

from collections.abc import Iterator

from engine.core.reference import AttackOdds, Situation, Switch
from engine.core.roster import Roster
from engine.core.wording import listed
from engine.skirmish.board import Zone
from engine.skirmish.maps import MapFile, draw_board
from engine.skirmish.pools import Forecast, spread
from engine.skirmish.profiles import Kit, profiles
from engine.skirmish.rules.attacks import shot_forecast, shots
from engine.skirmish.rules.signature import SignatureAttack
from engine.skirmish.state import Activation, Character, Settings, State
from engine.skirmish.teams.sheets import kit_of

_ATTACKER, _VICTIM = "1", "2"
_SHORT, _MEDIUM, _LONG, _ADJACENT = range(4)
_ZONES = {_SHORT: "here", _ADJACENT: "here", _MEDIUM: "next", _LONG: "far"}
_BOARD = draw_board(
    MapFile(
        "Odds",
        ("Deck",),
        tuple(
            Zone(id, id, (4 * place, 0, 4, 4))
            for place, id in enumerate(("behind", "here", "next", "far"))
        ),
        open=(("here", "next"), ("next", "far")),
        doors=(("behind", "here"),),
        sight=(("here", "next", "far"),),
    )
)

SWITCHES = (
    Switch(
        "range",
        "Range",
        {
            _SHORT: "Short: the same zone",
            _MEDIUM: "Medium: the next zone",
            _LONG: "Long: up to four zones",
        },
    ),
    Switch("cover", "The target has cover in a doorway"),
    Switch("aim", "The shooter aims instead of moving"),
    Switch("weak-spot", "The attack is at a weak spot"),
    Switch("ambush", "It is an ambush"),
    Switch("stress", "The attacker's stress", {n: str(n) for n in range(11)}),
)


def kits_of(force: Roster) -> dict[str, Kit]:
    """Each kind of character in a team, by a name that tells it apart."""
    named = {}
    for row in force.units:
        kit, known = kit_of(row), profiles()
        extras = [known.gear[id].short_name for id in row.options if id in known.gear]
        name = " ".join(filter(None, (kit.name, kit.specialty and f"({kit.specialty})")))
        named[row.name or (f"{name} with {listed(extras)}" if extras else name)] = kit
    return named


def odds(attackers: dict[str, Kit], target: Kit, situation: Situation) -> Iterator[AttackOdds]:
    for name, kit in attackers.items():
        close = _duel(kit, target, _ADJACENT, situation)
        if kit.xenomorph:
            yield from _signature_attacks(close, name)
            continue
        apart = _duel(kit, target, situation.get("range", _SHORT), situation)
        weak_spot = bool(situation.get("weak-spot"))
        yield from _shots(apart, name, weak_spot, "")
        yield from _shots(close, name, weak_spot, ", in contact")


def _duel(kit: Kit, target: Kit, band: int, situation: Situation) -> State:
    covered = band == _MEDIUM and situation.get("cover")
    kits = {_ATTACKER: kit, _VICTIM: target}
    state = State(Settings("", "eliminate", 0), _BOARD, profiles().gear, kits, {}, ())
    state.mode = "combat"
    state.characters = {
        id: Character(id, id, id, "here", gear=each.gear) for id, each in kits.items()
    }
    state.change(_ATTACKER, stress=situation.get("stress", 0) if kit.kind == "human" else 0)
    if covered:
        state.change(_VICTIM, zone="behind", door=_BOARD.ways["behind"]["here"].id)
    else:
        state.change(_VICTIM, zone=_ZONES[band])
    if band == _ADJACENT:
        state.change(_ATTACKER, touching=(_VICTIM,))
        state.change(_VICTIM, touching=(_ATTACKER,))
    aimed, ambush = bool(situation.get("aim")), bool(situation.get("ambush"))
    state.active = Activation(_ATTACKER, aimed=aimed, ambush=ambush)
    return state


def _shots(state: State, attacker: str, weak_spot: bool, where: str) -> Iterator[AttackOdds]:
    """A weak spot is offered after the plain shot, and only where armor is left to get past."""
    offered = shots(state, state.characters[_ATTACKER])
    for shot in {each.weapon: each for each in offered if weak_spot or not each.weak_spot}.values():
        ahead = shot_forecast(state, shot)
        name = state.gear[shot.weapon].short_name + where
        yield AttackOdds(attacker, name, ahead.chance, _working(ahead))


def _working(ahead: Forecast) -> str:
    skill, *modifiers = ahead.parts
    parts = [f"{skill[0]} {skill[1]}", *(f"{name} {dice:+}" for name, dice in modifiers)]
    text = f"{ahead.base} base {'die' if ahead.base == 1 else 'dice'} ({', '.join(parts)})"
    text += f" and {ahead.stress} stress" * bool(ahead.stress)
    text += f"; {ahead.with_push:.1%} with a push" if ahead.with_push else ""
    text += f"; damage {ahead.damage}"
    if ahead.armor:
        needed = max(1, ahead.armor - (ahead.damage or 0) + 2)
        through = sum(spread(ahead.base, ahead.stress)[needed:])
        text += f" against armor {ahead.armor}, so {through:.1%} to do any"
    return text.replace(" -", " −")


def _signature_attacks(state: State, attacker: str) -> Iterator[AttackOdds]:
    for attack in SignatureAttack.offers(state, state.characters[_ATTACKER]):
        for row in attack.detail(state)["table"]:
            faces = " or ".join(map(str, row.faces))
            dice = f"{row.dice} base dice" if row.dice else "it needs no roll"
            chance = 1.0 if row.chance is None else row.chance
            yield AttackOdds(attacker, row.name, chance, f"On a D6 of {faces}: {dice}")
