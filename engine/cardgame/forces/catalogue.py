"""The cards as the shared builder lists them. A card costs 1, so a list's points are its size."""

from engine.cardgame.cards.loading import library
from engine.cardgame.cards.shapes import Card
from engine.cardgame.cards.wording import card_text
from engine.cardgame.names import MULTIPLES
from engine.cardgame.scenarios import FACTIONS, PROVENANCE, TERMS
from engine.core.catalogue import Catalogue, CatalogueEntry, ModelLine, Option, UnitCard

GAME = "Aliens Predator card game"
START, MODULE, STUDENT = "start", "module", "student"
_START = Option(START, "Starts in play", 0, aliases=("Starting", "In play"))
_MODULE = Option(MODULE, "Module deck", 0)
_STUDENT = Option(STUDENT, "Unblooded", 0)
_CATEGORIES = {
    "main": "Main Characters",
    "item": "Items",
    "location": "Locations",
    "supporting": "Supporting Characters",
    "event": "Events",
}
_ALIASES = {
    "egg-sack-detachment": ("Egg-Sac Detachment",),
    "emergency-escape-vessel": ("EEV",),
    "self-destruct": ("Self Destruct Device",),
}
SCENARIO_ROWS = {f"for-{id}": id for id in TERMS}
"""A list holds one of these, to say whose construction rules it follows."""


def _entry(id: str, card: Card) -> CatalogueEntry:
    options = {"item": (_START,), "location": (_START, _MODULE)}.get(card.kind, ())
    starts = card.kind == "main" and card.position != "aliens"
    if starts and card.position == "predators":
        options = (_STUDENT,)
    notes = (*["Unique"] * card.unique, *["manual"] * bool(card.manual))
    return CatalogueEntry(
        id,
        card.name,
        card.position,
        _CATEGORIES[card.kind],
        points=1,
        options=options,
        most=1 if starts and id not in MULTIPLES else None,
        stacks=not starts or id in MULTIPLES,
        aliases=_ALIASES.get(id, ()),
        note=", ".join(notes),
    )


def build_catalogue() -> Catalogue:
    entries = {
        row: CatalogueEntry(row, f"Deck for {TERMS[id].name}", "", "Scenario", 0, most=1)
        for row, id in SCENARIO_ROWS.items()
    }
    for kind in _CATEGORIES:
        cards = {id: card for id, card in library().items() if card.kind == kind and card.in_decks}
        entries |= {id: _entry(id, cards[id]) for id in sorted(cards)}
    return Catalogue(
        "cardgame",
        GAME,
        "6.1",
        FACTIONS,
        entries,
        ("Speed", "Power", "Honour"),
        wounds_heading="Damage",
        of_cards=True,
    )


def card_of(id: str) -> UnitCard:
    if id in SCENARIO_ROWS:
        return UnitCard(skills={"Scenario": f"{TERMS[SCENARIO_ROWS[id]].summary} {PROVENANCE}"})
    card = library().get(id)
    if card is None:
        return UnitCard()
    facts = {"Resources": ", ".join(card.resources), "Text": card_text(card)}
    models: tuple[ModelLine, ...] = ()
    if card.power:
        stats = (str(card.speed), str(card.power), str(card.honour or "–"))
        models = (ModelLine(card.name, 1, stats, card.power),)
    elif card.honour:
        facts["Honour"] = str(card.honour)
    return UnitCard(models, skills={key: text for key, text in facts.items() if text})
