"""Players' own missions and decks, checked by the readers that a game uses."""

from collections.abc import Sequence

from engine.core.library import FileContents, FileItem, FileKind, Library, Template
from engine.hunt.cards import loading as decks
from engine.hunt.cards.wording import task_text
from engine.hunt.missions.loading import MISSION_IDS, read_mission
from engine.hunt.options import CUSTOM, SCENARIOS
from engine.hunt.profiles import FACTIONS, data_text

_MISSION = "mission"
_DECK = "deck:"
_DECK_TITLES = {
    **{faction: f"{name}' Strategy deck" for faction, name in FACTIONS.items()},
    decks.ENVIRONMENT: "Environmental deck",
    decks.MISSION: "Mission deck",
}


class HuntLibrary(Library):
    kinds = {_MISSION: FileKind("Mission", CUSTOM)} | {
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
        return _mission_deck(name, text) if deck == decks.MISSION else _deck(name, text, deck)


def _mission(name: str, text: str) -> FileContents:
    mission = read_mission(name, text)
    items = [FileItem(FACTIONS[each.faction], each.text) for each in mission.objectives]
    goals = f"{len(items)} objectives" if items else "played with Mission cards"
    return FileContents(mission.name, f"{len(mission.board.tiles)} tiles, {goals}", items, mission)


def _deck(name: str, text: str, deck: str) -> FileContents:
    found = decks.read_deck(name, text, deck)
    items = [FileItem(f"{card.copies} × {card.name}", card.text) for card in found.card]
    return FileContents(found.name, f"{sum(card.copies for card in found.card)} cards", items)


def _mission_deck(name: str, text: str) -> FileContents:
    found = decks.read_mission_deck(name, text)
    items = [
        FileItem(
            f"{card.copies} × {card.name}",
            " ".join(
                f"{side}: {task_text(card.task(faction), 'the target')}"
                for faction, side in FACTIONS.items()
            ),
        )
        for card in found.card
    ]
    return FileContents(found.name, f"{sum(card.copies for card in found.card)} cards", items)
