"""The problems that a roster can have, and the checks that every game's rosters share."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from engine.core.catalogue import Catalogue, CatalogueEntry
from engine.core.roster import Roster, RosterUnit
from engine.core.wording import listed

MOST_ROWS = 200
MOST_COPIES = 200
MOST_FRAGS = 999
MOST_POINTS = 100_000


class AddUnit(Struct, frozen=True):
    unit: str
    copies: int = 1


class AddOption(Struct, frozen=True):
    row: int
    option: str


Addition = AddUnit | AddOption


class Problem(Struct, frozen=True):
    rule: str
    fault: str
    mend: str
    rows: tuple[int, ...] = ()
    """The places in `Roster.units` of the units at fault."""
    remedies: tuple[Addition, ...] = ()
    """The additions that help to mend the problem. There are none if something must be removed."""

    @property
    def text(self) -> str:
        return f"{self.rule}: {self.fault} {self.mend}"


class Meter(Struct, frozen=True):
    """A quantity that the rules bound, such as slots or a share of the points."""

    label: str
    used: int
    least: int = 0
    most: int | None = None
    share: str = ""
    """A rule in percentages shows `used` as this, and its bounds as `share_bounds`."""
    share_bounds: str = ""

    @property
    def ok(self) -> bool:
        return self.least <= self.used and (self.most is None or self.used <= self.most)

    @property
    def reading(self) -> str:
        return self.share or str(self.used)

    @property
    def bounds(self) -> str:
        if self.most is None:
            return self.share_bounds or f"min {self.least}"
        return self.share_bounds or f"{self.least} to {self.most}"


def malformed(catalogue: Catalogue, roster: Roster) -> Iterator[Problem]:
    """Find the faults that must be mended before a game's own rules can judge the roster."""
    if roster.system != catalogue.system:
        fault = f"This roster is for the game {roster.system!r}, not {catalogue.game}."
        yield Problem("Game", fault, "Pick a roster of this game.")
        return
    if len(roster.units) > MOST_ROWS:
        yield Problem("Size", f"A list has at most {MOST_ROWS} rows.", "Remove some.")
        return
    for place, row in enumerate(roster.units):
        for rule, fault, mend in _row_faults(catalogue, row):
            yield Problem(rule, f"{catalogue.title(row)} {fault}.", mend, (place,))
    for key, rank in roster.ranks.items():
        for rule, fault, mend in _rank_faults(catalogue, rank.level, rank.bonus):
            yield Problem(rule, f"The force's rank {key!r} {fault}.", mend)
    yield from _mixed_factions(catalogue, roster)


def _row_faults(catalogue: Catalogue, row: RosterUnit) -> Iterator[tuple[str, str, str]]:
    if row.unit not in catalogue.entries:
        yield "Catalogue", "is not in the catalogue", "Remove it."
    if not 1 <= row.count <= MOST_COPIES:
        yield "Count", f"has a count of {row.count}", f"Make it 1 to {MOST_COPIES}."
    if not 0 <= row.frags <= MOST_FRAGS:
        yield "Frags", f"has {row.frags} frags", f"Make it 0 to {MOST_FRAGS}."
    for option, number in row.options.items():
        if not 0 <= number <= MOST_COPIES:
            yield "Options", f"has {number} × {catalogue.option_name(option)}", "Correct it."
    yield from _rank_faults(catalogue, row.level, row.bonus)


def _rank_faults(catalogue: Catalogue, level: int, bonus: str) -> Iterator[tuple[str, str, str]]:
    if not 1 <= level <= catalogue.top_level:
        yield "Levels", f"is at level {level}", f"Make it 1 to {catalogue.top_level}."
    if bonus and bonus.upper() not in catalogue.bonuses:
        yield "Levels", f"has the bonus {bonus!r}", f"Choose {listed(catalogue.bonuses, 'or')}."


def factions_in(catalogue: Catalogue, roster: Roster) -> list[str]:
    """List the factions of the roster's units. The one with the most rows is first."""
    entries = (catalogue.entries.get(row.unit) for row in roster.units)
    rows = Counter(entry.faction for entry in entries if entry and entry.faction)
    return [faction for faction, _ in rows.most_common()]


def _mixed_factions(catalogue: Catalogue, roster: Roster) -> Iterator[Problem]:
    factions = factions_in(catalogue, roster)
    if len(factions) > 1:
        strays = {
            place: catalogue.title(row)
            for place, row in enumerate(roster.units)
            if (entry := catalogue.entries.get(row.unit)) and entry.faction in factions[1:]
        }
        mix = listed(catalogue.factions[faction] for faction in factions)
        fault = f"A force is of one faction, and this one mixes {mix}."
        yield Problem("One faction", fault, f"Remove {listed(strays.values())}.", tuple(strays))


def wrong_options(catalogue: Catalogue, roster: Roster, rule: str) -> Iterator[Problem]:
    """Find options on the wrong unit or in excess, and choices not answered exactly once."""
    for place, row in enumerate(roster.units):
        entry, title = catalogue.entries[row.unit], catalogue.title(row)
        for id, number in row.options.items():
            option, name = entry.option(id), catalogue.option_name(id)
            if option is None and number:
                yield Problem(rule, f"{title} cannot take {name}.", "Remove it.", (place,))
            elif option and number > option.most:
                fault = f"{title} has {number} × {name}, and may have {option.most}."
                yield Problem(rule, fault, f"Remove {number - option.most}.", (place,))
        for choice in entry.choices:
            yield from _unanswered(entry, row, place, choice, title, rule)


def _unanswered(
    entry: CatalogueEntry, row: RosterUnit, place: int, choice: str, title: str, rule: str
) -> Iterator[Problem]:
    answers = [option for option in entry.options if choice in option.fills]
    taken = [option for option in answers if row.options.get(option.id)]
    if not taken:
        mend = f"Give it {listed((option.name for option in answers), 'or')}."
        remedies = tuple(AddOption(place, option.id) for option in answers)
        yield Problem(rule, f"{title} has no {choice}.", mend, (place,), remedies)
    elif len(taken) > 1:
        fault = f"{title} may have one {choice}, and has {listed(o.name for o in taken)}."
        yield Problem(rule, fault, "Keep one.", (place,))


def too_many(catalogue: Catalogue, roster: Roster, rule: str) -> Iterator[Problem]:
    """Find entries and options of which the force holds more than a whole force may."""
    holders: dict[tuple[str, int], dict[int, int]] = {}
    for place, row in enumerate(roster.units):
        entry = catalogue.entries[row.unit]
        if entry.most is not None:
            holders.setdefault((entry.name, entry.most), {})[place] = row.count
        for option in entry.options:
            if option.unique and row.options.get(option.id):
                holders.setdefault((option.name, 1), {})[place] = row.count
    for (name, most), rows in holders.items():
        if (held := sum(rows.values())) > most:
            titles = listed(catalogue.title(roster.units[place]) for place in rows)
            where = "" if titles == name else f": see {titles}"
            fault = f"A force may have {most} {name}, and this one has {held}{where}."
            yield Problem(rule, fault, f"Remove {held - most}.", tuple(rows))
