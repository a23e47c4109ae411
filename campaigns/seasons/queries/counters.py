"""The organisers' own counters and titles, as folds of the ledger."""

from collections import Counter

from campaigns.seasons.facts import CounterChanged, CounterDropped, CounterSet, TitleGiven
from campaigns.seasons.state import SeasonState, once_per_state
from campaigns.seasons.war import war_of


@once_per_state
def counters_of(state: SeasonState) -> dict[str, CounterSet]:
    """The rules of each counter, by its name."""
    found: dict[str, CounterSet] = {}
    for entry in state.entries:
        match entry.fact:
            case CounterSet() as rules:
                found[rules.counter] = rules
            case CounterDropped(counter=name):
                del found[name]
    return found


@once_per_state
def counter_values(state: SeasonState) -> dict[str, dict[int, int]]:
    """Each entrant's value of each counter. Results earn it, so a correction reaches it."""
    if not counters_of(state):
        return {}
    war = war_of(state)
    results = [played.battle.result for played in state.played]
    games = Counter((id, result.verdict(id)) for result in results for id in result.entrants)
    taken = Counter(f.played.battle.winners[0] for f in (war.fights if war else ()) if f.captured)
    by_hand: Counter[tuple[str, int]] = Counter()
    for fact in (entry.fact for entry in state.entries):
        if isinstance(fact, CounterChanged):
            by_hand[fact.counter, fact.entrant] += fact.change
    return {
        name: {
            id: rules.start
            + rules.win * games[id, "win"]
            + rules.draw * games[id, "draw"]
            + rules.loss * games[id, "loss"]
            + rules.capture * taken[id]
            + by_hand[name, id]
            for id in state.entrants
        }
        for name, rules in counters_of(state).items()
    }


@once_per_state
def titles_of(state: SeasonState) -> dict[str, int]:
    """The entrant who holds each title."""
    facts = (entry.fact for entry in state.entries)
    last = {fact.title: fact.holder for fact in facts if isinstance(fact, TitleGiven)}
    return {title: id for title, id in last.items() if id is not None and id in state.entrants}
