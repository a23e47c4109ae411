"""The scenarios and options that a game offers, and the request that starts one."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from engine.core.errors import BadSetup
from engine.core.roster import Roster

OptionValue = bool | int | str


class Scenario(Struct, frozen=True):
    id: str
    name: str
    summary: str
    default_seats: tuple[str, ...]
    fewest_seats: int
    most_seats: int


class Starter(Struct, frozen=True):
    """A ready-made force."""

    id: str
    faction: str
    roster: Roster
    scenario: str = ""
    """The one scenario that the force is built for, or "" if it suits them all."""


class GameOption(Struct, frozen=True):
    """One setting of a game. The default's type says which kind of field it needs."""

    id: str
    label: str
    default: OptionValue
    help: str = ""
    least: int = 0
    most: int = 0
    choices: dict[str, str] = {}
    scenarios: tuple[str, ...] = ()
    """The scenarios to which the option applies. If none is listed, it applies to all."""

    def check(self, value: object) -> OptionValue:
        if isinstance(self.default, bool):
            if isinstance(value, bool):
                return value
            wanted = "true or false"
        elif isinstance(self.default, int):
            if type(value) is int and self.least <= value <= self.most:
                return value
            wanted = f"a whole number from {self.least} to {self.most}"
        else:
            if isinstance(value, str) and value in self.choices:
                return value
            wanted = f"one of {', '.join(self.choices)}"
        raise BadSetup(f"The option {self.id} must be {wanted}, not {value!r}.")


class SeatRequest(Struct, frozen=True):
    seat: str
    roster: Roster | None = None
    """A seat without a roster gets the scenario's default force."""
    extra_points: int = 0
    """How far the roster may pass the game's points limit, as a campaign's boon allows."""


class GameRequest(Struct, frozen=True):
    scenario: str
    seats: tuple[SeatRequest, ...]
    options: dict[str, OptionValue] = {}
    files: dict[str, str] = {}
    """The text of data files that replace built-in ones, under keys that the game defines."""


def faction_of(seat: str) -> str:
    """`north` and `north-2` are both seats of the faction `north`."""
    faction, _, number = seat.rpartition("-")
    return faction if faction and number.isdecimal() else seat


def seat_names(factions: Sequence[str]) -> list[str]:
    """Name a seat for each of `factions`. Later seats of one faction are numbered."""
    counts = [factions[: place + 1].count(faction) for place, faction in enumerate(factions)]
    return [f if n == 1 else f"{f}-{n}" for f, n in zip(factions, counts, strict=True)]


def check_seats(request: GameRequest, scenario: Scenario, factions: Mapping[str, str]) -> None:
    seats = [wanted.seat for wanted in request.seats]
    if not scenario.fewest_seats <= len(seats) <= scenario.most_seats:
        raise BadSetup(
            f"{scenario.id} takes {scenario.fewest_seats} to {scenario.most_seats} seats, "
            f"not {len(seats)}."
        )
    allowed = seat_names([faction for faction in factions for _ in range(scenario.most_seats)])
    for seat in seats:
        if seat not in allowed:
            raise BadSetup(
                f"There is no seat {seat!r}. The seats are {', '.join(factions)}; "
                f"a second seat of one faction is named like {next(iter(factions))}-2."
            )
        if seats.count(seat) > 1:
            raise BadSetup(f"The seat {seat} is named twice.")


def fill_options(
    offered: Sequence[GameOption], given: Mapping[str, object]
) -> dict[str, OptionValue]:
    """Give every option its value or its default. Raises BadSetup for a wrong name or value."""
    known = {option.id: option for option in offered}
    for name in given:
        if name not in known:
            listed = ", ".join(known) or "none"
            raise BadSetup(f"There is no option {name!r}. The options are: {listed}.")
    return {name: option.check(given.get(name, option.default)) for name, option in known.items()}
