"""Players' own missions and decks, checked by the readers that a game uses."""

from collections.abc import Sequence

from engine.core.datafiles import read_toml
from engine.core.library import FileContents, FileItem, FileKind, Library, Template
from engine.core.wording import counted
from engine.hunt.cards import loading as decks
from engine.hunt.cards.shapes import Card, MissionCard
from engine.hunt.cards.vocabulary import DeckForm, vocabulary
from engine.hunt.cards.wording import task_text
from engine.hunt.missions.loading import MISSION_IDS, read_mission
from engine.hunt.options import CUSTOM, MAP_OPTIONS, SCENARIOS
from engine.hunt.profiles import FACTIONS, data_text
from engine.hunt.setup import crowding

_MISSION = "mission"
_DECK = "deck:"
_DECK_TITLES = {
    **{faction: f"{name}' Strategy deck" for faction, name in FACTIONS.items()},
    decks.ENVIRONMENT: "Environmental deck",
    decks.MISSION: "Mission deck",
}


class HuntLibrary(Library):
    kinds = {_MISSION: FileKind("Mission", CUSTOM, MAP_OPTIONS)} | {
        _DECK + deck: FileKind(title) for deck, title in _DECK_TITLES.items()
    }

    def templates(self) -> Sequence[Template]:
        return [
            *(
                Template(id, _MISSION, SCENARIOS[id].name, data_text(f"missions/{id}.toml"))
                for id in MISSION_IDS
            ),
            *(
                Template(f"{deck}-deck", _DECK + deck, title, data_text(f"decks/{deck}.toml"))
                for deck, title in _DECK_TITLES.items()
            ),
        ]

    def read(self, key: str, name: str, text: str) -> FileContents:
        if key == _MISSION:
            return _mission(name, text)
        deck = key.removeprefix(_DECK)
        if deck == decks.MISSION:
            return _mission_deck(decks.read_mission_deck(name, text))
        return _deck(decks.read_deck(name, text, deck), deck)

    def read_draft(self, key: str, name: str, text: str) -> FileContents:
        if key == _MISSION:
            return super().read_draft(key, name, text)
        deck = key.removeprefix(_DECK)
        if not text.strip():
            return FileContents("", "", content=DeckForm(deck, vocabulary(deck), ""))
        if deck == decks.MISSION:
            return _mission_deck(read_toml(name, text, decks.Deck[MissionCard]))
        return _deck(read_toml(name, text, decks.Deck[Card]), deck)


def _mission(name: str, text: str) -> FileContents:
    mission = read_mission(name, text)
    items = [FileItem(FACTIONS[each.faction], each.text) for each in mission.objectives]
    goals = f"{len(items)} objectives" if items else "played with Mission cards"
    summary = f"{len(mission.board.tiles)} tiles, {goals}"
    if pairs := len(mission.deployments_for_two):
        summary += f", {counted(pairs, 'deployment')} for two"
    return FileContents(mission.name, summary, items, mission, crowding(mission.board))


def _deck(found: decks.Deck[Card], deck: str) -> FileContents:
    items = [
        FileItem(f"{card.copies} × {card.name}", card.text, decks.card_fault(card, deck))
        for card in found.card
    ]
    form = DeckForm(deck, vocabulary(deck), found.name, cards=found.card)
    return FileContents(found.name, counted(found.count, "card"), items, form)


def _mission_deck(found: decks.Deck[MissionCard]) -> FileContents:
    items = [
        FileItem(
            f"{card.copies} × {card.name}",
            " ".join(
                f"{side}: {task_text(card.task(faction), 'the target')}"
                for faction, side in FACTIONS.items()
            ),
            decks.mission_card_fault(card),
        )
        for card in found.card
    ]
    form = DeckForm(decks.MISSION, vocabulary(decks.MISSION), found.name, mission_cards=found.card)
    return FileContents(found.name, counted(found.count, "card"), items, form)
