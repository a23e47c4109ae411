"""The named conditions that an ability lists under `only`.

`cards.glossary.REQUIREMENTS` words each, so the first that is `unmet` says why a card is barred.
"""

from collections.abc import Callable, Iterator

from engine.cardgame.cards.shapes import Ability, Requirement
from engine.cardgame.rules import memory
from engine.cardgame.rules.attacks import damage_of, ways_to_attack
from engine.cardgame.rules.bans import steps_to_bay
from engine.cardgame.rules.blows import blows, is_open
from engine.cardgame.rules.scope import Play
from engine.cardgame.rules.stats import gear, gear_tags, has, is_a, protection, tags
from engine.cardgame.state import Attack, Figure, State

HEAVY_DAMAGE, RIDDLING_DAMAGE = 10, 20
RANKS = ("Lt", "WO", "Sgt", "Cpl", "Pvt")
"""The first words of the Marines' names, from the highest rank down."""
_SPECIES = frozenset(("Alien", "Predator"))


def _fellows(play: Play) -> Iterator[tuple[Figure, Attack]]:
    """The attacks of the subject's side, but for its own."""
    for attack in play.state.attacks:
        other = play.state.figures.get(attack.attacker)
        if other and other is not play.figure and other.seat == play.figure.seat:
            yield other, attack


def _acid_is_coming(play: Play) -> bool:
    state, figure = play.state, play.state.figures[play.target]
    for blow in blows(state):
        dies = blow.kills and is_a(state, blow.victim, "Alien")
        near = dies and blow.victim.place == figure.place
        if blow.attacker is figure and (near or has(state, figure, "point-blank")):
            return True
        aimed = any((a.attacker, a.target) == (blow.victim.id, figure.id) for a in state.attacks)
        if dies and aimed and has(state, blow.victim, "spatters"):
            return True
    return False


def _has_leader(state: State, seat: str) -> bool:
    return any("Leader" in tags(state, figure) for figure in state.of(seat))


def _is_bereft(play: Play) -> bool:
    died = "leader-died" in play.state.sides[play.target].deeds
    return died and not _has_leader(play.state, play.target)


def _is_senior(play: Play) -> bool:
    state = play.state

    def rank(figure: Figure) -> int:
        title = state.card(figure).name.split()[0].replace("Marine", "Pvt")
        return RANKS.index(title) if title in RANKS else len(RANKS)

    marines = [f for f in state.of(play.figure.seat) if "Marine" in tags(state, f)]
    top = all(rank(play.figure) <= rank(other) for other in marines)
    return top and not _has_leader(state, play.figure.seat)


def _are_leaderless(play: Play) -> bool:
    seat = play.state.figures[play.target].seat
    together = seat == play.state.figures[play.other].seat
    return bool(seat) and together and seat not in play.team and not _has_leader(play.state, seat)


def _is_outmatched(play: Play) -> bool:
    """The victim's best damage counts every weapon that it can use, in range or not."""
    state, victim = play.state, play.state.figures[play.foe]
    arms = [Attack(victim.id, play.subject, "close")]
    for item, card in (
        ("", state.card(victim)),
        *((i.id, state.acts_as(i)) for i in gear(state, victim)),
    ):
        arms += [
            Attack(victim.id, play.subject, "close" if w.reach == "close" else "ranged", item, n)
            for n, w in enumerate(card.weapons)
        ]
    return max(damage_of(state, attack) for attack in arms) < protection(state, play.figure)


def _is_riddled(play: Play) -> bool:
    state = play.state
    missed = [b.attack for b in blows(state) if not b.hits and b.victim.id == b.attack.target]
    missed += [attack for attack in state.attacks if attack.result == "miss"]
    there = {figure.id for figure in state.at(play.target)}
    damage = sum(
        damage_of(state, attack)
        for attack in missed
        if attack.mode == "ranged" and attack.target in there
        if attack.attacker in state.figures and attack.item in ("", *state.items)
    )
    return damage >= RIDDLING_DAMAGE and not state.places[play.target].damaged


def _holds_own_kind(play: Play) -> bool:
    """Humans, Synthetics and their animals are one kind. A marker counts as its character."""
    state, place = play.state, play.figure.place
    hidden = (state.figures[marker.figure] for marker in state.markers_at(place))
    return len({state.card(f).tags & _SPECIES for f in (*state.at(place), *hidden)}) == 1


def _supports(play: Play) -> bool:
    state = play.state
    reach = {
        attack.target for attack in ways_to_attack(state, play.figure) if attack.mode == "ranged"
    }
    shots = (a for a in state.attacks if a.attacker == play.target and a.mode == "ranged")
    friend = state.figures[play.target].seat in play.team and play.target != play.subject
    return friend and any(shot.target in reach and is_open(state, shot) for shot in shots)


def _is_unmoved(play: Play) -> bool:
    state = play.state
    hidden = (m for m in state.markers.values() if state.figures[m.figure].seat == play.seat)
    return not any(f.moved for f in state.of(play.seat)) and not any(m.moved for m in hidden)


def _cloaked_predator(play: Play) -> bool:
    state = play.state
    return any(
        is_a(state, f, "Predator") and (not f.place or "Camouflage Suit" in gear_tags(state, f))
        for f in state.figures.values()
        if f.seat not in play.team
    )


def _is_predators_vessel(play: Play) -> bool:
    owner = play.state.places[play.target].module
    return owner in play.state.seats_of("predators") and owner not in play.team


def _has_bay(play: Play) -> bool:
    state = play.state
    ways = (steps_to_bay(state, f.place) for f in state.of(play.seat) if f.place)
    return state.terms.id != "pest-control" and any(way is not None for way in ways)


def _is_trespassing(play: Play) -> bool:
    state, figure = play.state, play.figure
    return bool(state.places[figure.place].hives) or memory.has_trespassed(state, figure)


def _are_friends(play: Play) -> bool:
    other = play.state.figures[play.target]
    return other is not play.figure and play.state.allied(other.seat, play.figure.seat)


MET: dict[Requirement, Callable[[Play], bool]] = {
    "acid-coming": _acid_is_coming,
    "bay": _has_bay,
    "bereft": _is_bereft,
    "cloaked-predator": _cloaked_predator,
    "crossfire": lambda p: any(
        other.place == p.figure.place and attack.mode == "ranged" for other, attack in _fellows(p)
    ),
    "fellow-tactician": lambda p: any("Tactics" in tags(p.state, f) for f, _ in _fellows(p)),
    "heavy": lambda p: damage_of(p.state, p.state.attacks[p.attack]) >= HEAVY_DAMAGE,
    "latest": lambda p: all(a.attacker != p.subject for a in p.state.attacks[p.attack + 1 :]),
    "leaderless": _are_leaderless,
    "old-foe": lambda p: any(
        a.attacker == p.subject and memory.has_fought(p.figure, a.target) for a in p.state.attacks
    ),
    "outmatched": _is_outmatched,
    "own-kind": _holds_own_kind,
    "posted": lambda p: memory.was_posted(p.state, p.seat, p.target),
    "predators-vessel": _is_predators_vessel,
    "riddled": _is_riddled,
    "same-side": _are_friends,
    "senior": _is_senior,
    "supports": _supports,
    "threatened": lambda p: any(a.target in (p.target, p.other) for a in p.state.attacks),
    "travelled": lambda p: memory.travels(p.figure) >= memory.WELL_TRAVELLED,
    "trespassing": _is_trespassing,
    "unmoved": _is_unmoved,
}


def unmet(play: Play, ability: Ability) -> Requirement | None:
    return next((each for each in ability.only if not MET[each](play)), None)
