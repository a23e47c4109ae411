"""The victories of Marines, Predators and Aliens (Prey, Victory Conditions)."""

from collections import Counter
from collections.abc import Sequence

from engine.cardgame.plans.needs import needs, unmet_needs
from engine.cardgame.plans.shapes import NextStep, Plan
from engine.cardgame.plans.survey import Survey
from engine.cardgame.rules.breeding import BURSTER
from engine.cardgame.rules.custody import captives
from engine.cardgame.rules.geography import in_play, working_chamber
from engine.cardgame.rules.items import CHIP
from engine.cardgame.rules.modules import is_mobile
from engine.cardgame.rules.search import can_live_at
from engine.cardgame.rules.stats import is_a, meets, strength
from engine.cardgame.state import Figure, Side, State, hand

OFFICIAL = "company-official"
BROOD = 2
"""The loose tokens for which the Aliens go home."""
ALIENS_TO_A_GUN, LAST_TURN_TO_BREED = 2.5, 10


def _people(state: State, cards: Sequence[str]) -> list[str]:
    return [id for id in cards if state.cards[id].kind == "supporting"]


def _rescues(state: State, cards: Sequence[str]) -> int:
    return sum(1 + ("worth-two" in state.cards[id].traits) for id in cards)


def homes(survey: Survey, card: str) -> list[str]:
    """The locations within reach at which the seat could find `card`."""
    state, person = survey.state, survey.state.cards[card]
    places = [id for id in survey.steps if can_live_at(state, person, id)]
    visitors = (Figure("", f.card, f.seat, id) for f in survey.own[:1] for id in places)
    return [each.place for each in visitors if meets(state, each, person)]


def _find_people(survey: Survey) -> NextStep | None:
    held = dict.fromkeys(_people(survey.state, survey.state.piles[hand(survey.seat)]))
    found = {card: homes(survey, card) for card in held}
    places = survey.near(id for ids in found.values() for id in ids)[:1]
    return survey.step("find-people", places, (c for c in held if set(places) & set(found[c])))


def _draw_people(survey: Survey) -> NextStep | None:
    """Wait for them where the most of them can be found."""
    cards = _people(survey.state, survey.undrawn())
    found = {card: homes(survey, card) for card in set(cards)}
    places = survey.near(id for ids in found.values() for id in ids)
    best = max(places, key=lambda id: sum(id in found[card] for card in cards), default="")
    return survey.step("draw-people", [best])


def chip_places(survey: Survey) -> list[str]:
    """Where the Data Chip lies, or is carried by another team."""
    state = survey.state
    for chip in (item for item in state.items.values() if item.card == CHIP):
        if (bearer := state.figures.get(chip.at)) is None:
            return [chip.at]
        if not state.allied(bearer.seat, survey.seat):
            return survey.whereabouts([bearer])
    return []


def _toward_chip(survey: Survey) -> NextStep | None:
    state = survey.state
    if "chip-found" in state.facts:
        return survey.step("fetch-chip", chip_places(survey))
    if any(figure.card == OFFICIAL for figure in state.of(survey.seat)):
        return survey.step("official", survey.called("operations")) or survey.explore()
    return _find_people(survey) or survey.explore(own_first=True) or _draw_people(survey)


def _toward_rescues(survey: Survey, missing: int) -> NextStep | None:
    state = survey.state
    strays = [
        figure
        for figure in state.figures.values()
        if not figure.seat and not figure.captor and figure.place in survey.steps
    ]
    to_come = _people(state, state.piles[hand(survey.seat)] + survey.undrawn())
    if _rescues(state, to_come + [figure.card for figure in strays]) < missing:
        return None
    step = _find_people(survey) or survey.step("collect", (figure.place for figure in strays))
    if not step and state.terms.modules:
        findable = [card for card in set(to_come) if homes(survey, card)]
        too_few = _rescues(state, [card for card in to_come if card in findable]) < missing
        stuck = len(_people(state, state.piles[hand(survey.seat)])) > 1
        step = survey.explore(own_first=True) if too_few or stuck else None
    return step or _draw_people(survey) or survey.explore()


def marines(survey: Survey) -> Plan:
    state, side = survey.state, survey.side
    escorted = [f.card for f in state.of(side.seat) + captives(state, side.seat)]
    missing = side.goal - side.rescued - _rescues(state, _people(state, escorted))
    step = _toward_rescues(survey, missing) if missing > 0 else None
    ready = missing <= 0
    if len(state.seats_of("marines")) > 1 and "chip-destroyed" not in state.facts:
        held = (state.items[id].card for figure in state.of(side.seat) for id in figure.items)
        if ready and "chip" not in side.deeds and CHIP not in held:
            step, ready = _toward_chip(survey), False
    if ready:
        by_ship = side.rescued >= side.goal or not state.terms.modules
        exits = survey.called("docking-bay", *["conestoga-class"] * by_ship)
        step = survey.step("leave", exits) or survey.explore()
    return Plan(needs(state, side.seat), step or survey.outlive())


def predators(survey: Survey) -> Plan:
    state = survey.state
    lacking = {need.code for need in unmet_needs(state, survey.seat)}
    if "outlive" in lacking:
        return Plan(needs(state, survey.seat), survey.outlive())
    rivals = (state.figures[f.rival] for f in survey.own if f.rival in state.figures)
    step = survey.step("duel", survey.whereabouts(rivals))
    if not lacking:
        step = step or survey.step("leave", survey.vessels())
    prey = [figure for figure in survey.foes() if not is_a(state, figure, "Predator")]
    if lacking - {"trophy"}:
        people = (f for f in state.figures.values() if is_a(state, f, "Supporting"))
        prey += [figure for figure in people if not figure.captor]
    step = step or survey.step("hunt", survey.whereabouts(prey))
    step = step or survey.explore(own_first=state.terms.automatic) or survey.outlive()
    return Plan(needs(state, survey.seat), step)


def _waiting_brood(survey: Survey) -> list[str]:
    """The Chamber, if enough tokens lie there that only a card of their kind can lead out."""
    kinds = {figure.card for figure in survey.own if figure.role != "token"}
    loose = [f for f in survey.own if f.role == "token" and f.card in kinds - {BURSTER}]
    return [loose[0].place] if len(loose) >= BROOD else []


def _outnumbered(survey: Survey, crew: int) -> list[Figure]:
    """The opponents whom the hive is large enough to attack, or who are close to winning."""
    state, foes = survey.state, survey.foes()
    arms = Counter(
        figure.seat
        for figure in foes
        if any(state.card(state.items[id]).weapons for id in figure.items)
    )

    def is_due(side: Side) -> bool:
        found = _rescues(state, _people(state, [figure.card for figure in state.of(side.seat)]))
        leaving = side.faction == "marines" and side.rescued + found >= side.goal - 1
        return (
            leaving or state.turn > LAST_TURN_TO_BREED or crew >= ALIENS_TO_A_GUN * arms[side.seat]
        )

    return [foe for foe in foes if is_due(state.sides[foe.seat])]


def aliens(survey: Survey) -> Plan:
    """Opponents keep adding locations while they live, so the hive hunts them first."""
    state = survey.state
    bare = [place.id for place in in_play(state) if not place.hives]
    wanted = needs(state, survey.seat)
    crew = strength(figure for figure in survey.own if is_mobile(state, figure))
    hive = survey.step("hive", bare) if crew >= state.base.hiving_aliens else None
    last = hive if len(bare) == 1 and all(need.met for need in wanted[1:]) else None
    step = last or survey.step("brood", _waiting_brood(survey))
    if not any(is_mobile(state, figure) for figure in survey.own):
        return Plan(wanted, step or NextStep("hatch"))
    hosts = _find_people(survey) if working_chamber(state, survey.seat) else None
    step = step or survey.step("hunt", survey.whereabouts(_outnumbered(survey, crew))) or hosts
    opening = survey.explore(own_first=True) if state.terms.modules else hive or survey.explore()
    return Plan(wanted, step or opening or hive or survey.outlive())
