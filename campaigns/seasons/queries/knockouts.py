"""Where a knockout round seats other people than the results before it now send there."""

from dataclasses import dataclass

from campaigns.seasons.models import Round
from campaigns.seasons.queries.obstacles import obstacle_to_taking_back
from campaigns.seasons.queries.schedule import round_title
from campaigns.seasons.queries.standings import advancing_from, regular_standings
from campaigns.seasons.state import SeasonState


@dataclass(frozen=True)
class StaleRound:
    round: int
    seated: tuple[int, ...]
    """The entrants who are in the round and have not qualified for it."""
    missing: tuple[int, ...]
    """The entrants who have qualified and are not in it."""
    may_pair_again: bool
    text: str


def stale_round(state: SeasonState) -> StaleRound | None:
    """The first knockout round, published or a draft, that its results no longer bear out."""
    rounds = [round for round in (*state.rounds, state.draft) if round and round.knockout]
    seeds = [row.entrant for row in regular_standings(state)] if rounds else []
    for earlier, round in zip([None, *rounds], rounds, strict=False):
        seated = [id for match in round.matches.all() for id in match.entrants]
        eligible = [id for id in seeds if id in seated or not state.entrants[id].withdrawn]
        if earlier:
            through = advancing_from(state, earlier, seeds)
            due = [id for id in eligible if id in through]
        else:
            due = eligible[: len(seated)]
        wrong = tuple(id for id in seated if id not in due)
        missing = tuple(id for id in due if id not in seated)
        if wrong or missing:
            return _describe(state, round, wrong, missing)
    return None


def _describe(
    state: SeasonState, round: Round, wrong: tuple[int, ...], missing: tuple[int, ...]
) -> StaleRound:
    faults = [f"seats {state.names(wrong)}, who did not qualify"] if wrong else []
    faults += [f"leaves out {state.names(missing)}, who qualified"] if missing else []
    text = f"The pairing of the {round_title(round).lower()} {', and '.join(faults)}."
    obstacle = obstacle_to_taking_back(state, round)
    undecided = any(match.round.number < round.number for match in state.open_matches)
    if obstacle:
        text += f" It cannot be paired again as things are. {obstacle}"
    elif undecided:
        text += " It can be paired again once every game before it has a result."
    else:
        text += " Nothing in it has been played, so it can be paired again."
    return StaleRound(round.number, wrong, missing, not (obstacle or undecided), text)
