"""A catalogue lists what a game's rosters may hold, in terms that one builder can show."""

import hashlib
from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct, structs

from engine.core.roster import RosterUnit


class Option(Struct, frozen=True):
    id: str
    name: str
    points: int
    most: int = 1
    """The most that one unit may take."""
    fills: tuple[str, ...] = ()
    """The choices that this option answers, such as "ranged weapon"."""
    unique: bool = False
    """Whether a whole force may hold only one."""
    aliases: tuple[str, ...] = ()
    group: str = ""
    """The heading under which a builder groups the option, when an entry has many."""
    note: str = ""
    """One line that says what the option does."""


class CatalogueEntry(Struct, frozen=True):
    """One thing that a roster can hold, such as a hero, a squad or a card."""

    id: str
    name: str
    faction: str
    """This is "" if any faction may take the entry."""
    category: str
    points: int
    options: tuple[Option, ...] = ()
    most: int | None = None
    """The most that a whole force may hold."""
    stacks: bool = False
    """Whether copies share one row, as nameless models and cards do."""
    weight: int = 1
    """The weight with which "fill to the limit" picks the entry."""
    aliases: tuple[str, ...] = ()
    note: str = ""

    @property
    def choices(self) -> tuple[str, ...]:
        """List the choices that every copy must answer, each with exactly one option."""
        return tuple(dict.fromkeys(choice for option in self.options for choice in option.fills))

    def option(self, id: str) -> Option | None:
        return next((option for option in self.options if option.id == id), None)


class Catalogue(Struct, frozen=True, dict=True):
    system: str
    game: str
    edition: str
    factions: dict[str, str]
    entries: dict[str, CatalogueEntry]
    stat_headings: tuple[str, ...]
    weapon_headings: tuple[str, ...] = ()
    usual_limit: int = 0
    top_level: int = 1
    bonuses: tuple[str, ...] = ()
    """The bonuses from which a unit chooses at level 2."""
    rank_keys: tuple[str, ...] = ()
    """The keys that `Roster.ranks` may have."""
    wounds_heading: str = "Wounds"
    of_cards: bool = False
    """Whether the rosters are decks. Each entry is then a card that counts 1 and takes no name."""
    past_version: str = ""
    """The version of the earlier catalogue that this one stands in for, if any."""

    @property
    def measure(self) -> str:
        return "cards" if self.of_cards else "points"

    @property
    def limit_name(self) -> str:
        return "Most cards" if self.of_cards else "Points limit"

    @property
    def noun(self) -> str:
        return "card" if self.of_cards else "unit"

    @cached_property
    def options(self) -> dict[str, Option]:
        """Map each option's id to the option, as the first entry that offers it defines it."""
        entries = reversed(self.entries.values())
        return {option.id: option for entry in entries for option in entry.options}

    @cached_property
    def prices(self) -> dict[str, int]:
        """Give every price, under the key `entry` or `entry/option`."""
        prices = {}
        for entry in self.entries.values():
            prices[entry.id] = entry.points
            prices.update({f"{entry.id}/{option.id}": option.points for option in entry.options})
        return prices

    @cached_property
    def version(self) -> str:
        """Join the edition and a digest of the prices, so that no price can change unnoticed."""
        digest = hashlib.sha256(repr(sorted(self.prices.items())).encode()).hexdigest()
        return self.past_version or f"{self.edition}-{digest[:6]}"

    def with_prices(self, prices: Mapping[str, int], version: str) -> "Catalogue":
        """Copy this catalogue with another version's prices. Newer entries keep today's."""

        def priced(entry: CatalogueEntry) -> CatalogueEntry:
            options = tuple(
                structs.replace(each, points=prices.get(f"{entry.id}/{each.id}", each.points))
                for each in entry.options
            )
            points = prices.get(entry.id, entry.points)
            return structs.replace(entry, points=points, options=options)

        entries = {id: priced(entry) for id, entry in self.entries.items()}
        return structs.replace(self, entries=entries, past_version=version)

    def offered_to(self, faction: str) -> list[CatalogueEntry]:
        return [entry for entry in self.entries.values() if entry.faction in (faction, "")]

    def unit_name(self, id: str) -> str:
        return self.entries[id].name if id in self.entries else id

    def option_name(self, id: str) -> str:
        return self.options[id].name if id in self.options else id

    def title(self, row: RosterUnit) -> str:
        """Name a row for a message, as in "First Section (Rifle Squad)"."""
        unit = self.unit_name(row.unit)
        return f"{row.name} ({unit})" if row.name else unit

    def unit_price(self, unit: str) -> int:
        return self.prices.get(unit, 0)

    def option_price(self, unit: str, option: str) -> int:
        """An option on the wrong unit still costs what it costs elsewhere."""
        elsewhere = self.options[option].points if option in self.options else 0
        return self.prices.get(f"{unit}/{option}", elsewhere)

    def cost(self, row: RosterUnit) -> int:
        options = sum(n * self.option_price(row.unit, id) for id, n in row.options.items())
        return row.count * (self.unit_price(row.unit) + options)


class ModelLine(Struct, frozen=True):
    name: str
    count: int
    stats: tuple[str, ...]
    """One value for each of the catalogue's `stat_headings`."""
    wounds: int
    weapons: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()


class WeaponLine(Struct, frozen=True):
    name: str
    stats: tuple[str, ...]
    """One value for each of the catalogue's `weapon_headings`."""
    skills: tuple[str, ...] = ()


class UnitCard(Struct, frozen=True):
    """A unit card has what a player needs at the table about one copy of a row."""

    models: tuple[ModelLine, ...] = ()
    weapons: tuple[WeaponLine, ...] = ()
    skills: dict[str, str] = {}
    """The text of each skill of the unit's models and weapons, and of what its level gives."""
    gains_levels: bool = False
    tracks: dict[str, int] = {}
    """The name and length of each row of boxes that a player ticks, apart from wounds."""


class Chance(Struct, frozen=True):
    """The chance that one attack wounds."""

    model: str
    weapon: str
    chance: float
