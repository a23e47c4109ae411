"""The organisers' own counters and titles. Each change is a fact in the ledger."""

from collections.abc import Collection

from django.http import Http404
from msgspec import structs

from campaigns.base.errors import Refused
from campaigns.rosters.names import one_line, quoted
from campaigns.seasons.facts import CounterChanged, CounterDropped, CounterSet, TitleGiven
from campaigns.seasons.models import Season
from campaigns.seasons.operations.ledger import locked, record_by
from campaigns.seasons.queries.counters import counter_values, counters_of, titles_of
from campaigns.seasons.roles import Actor

MOST_COUNTERS, MOST_TITLES = 8, 40
LONGEST_NAME = 40
LARGEST_STEP, LARGEST_VALUE = 1000, 1_000_000


def set_counter(season: Season, actor: Actor, rules: CounterSet) -> None:
    """Add a counter, or change what earns it. Its rules hold for the whole season."""
    with locked(season) as state:
        actor.must_organise(state)
        known = counters_of(state)
        rules = structs.replace(rules, counter=_name(rules.counter, known, "name"))
        if rules.counter not in known and len(known) >= MOST_COUNTERS:
            raise Refused(f"A {season.kind} has at most {MOST_COUNTERS} counters.", "name")
        if rules != known.get(rules.counter):
            record_by(actor, state, rules)


def drop_counter(season: Season, actor: Actor, name: str) -> None:
    """Hide a counter. Adding it again brings back the changes that were made by hand."""
    with locked(season) as state:
        actor.must_organise(state)
        if (name := _name(name, counters_of(state), "name")) in counters_of(state):
            record_by(actor, state, CounterDropped(name))


def set_counter_value(
    season: Season, actor: Actor, entrant_id: int, name: str, value: int, reason: str = ""
) -> None:
    """The ledger keeps the difference, so that a correction of a result still shows through."""
    with locked(season) as state:
        actor.must_organise(state)
        values = counter_values(state)
        if (name := _name(name, values, "name")) not in values:
            raise Http404(f"There is no counter {quoted(name)}.")
        if change := value - values[name][state.entrant(entrant_id).pk]:
            record_by(actor, state, CounterChanged(entrant_id, name, change), reason)


def give_title(
    season: Season, actor: Actor, title: str, entrant_id: int | None, reason: str = ""
) -> None:
    """A title has one holder, so giving it takes it from the last. With None, nobody holds it."""
    with locked(season) as state:
        actor.must_organise(state)
        held = titles_of(state)
        title = _name(title, held, "title")
        holder = None if entrant_id is None else state.entrant(entrant_id).pk
        if holder and title not in held and len(held) >= MOST_TITLES:
            raise Refused(f"A {season.kind} has at most {MOST_TITLES} titles.", "title")
        if holder != held.get(title):
            record_by(actor, state, TitleGiven(title, holder), reason)


def _name(typed: str, known: Collection[str], field: str) -> str:
    """The name among `known` that `typed` is in any case, or else a new one."""
    name = one_line(typed)
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refused(f"Give a name of at most {LONGEST_NAME} characters.", field)
    return next((each for each in known if each.casefold() == name.casefold()), name)
