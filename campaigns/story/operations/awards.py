"""An organiser's own awards. They are facts of the ledger."""

from campaigns.base.errors import Refused
from campaigns.rosters.names import one_line
from campaigns.seasons.facts import AwardGiven, AwardTakenBack
from campaigns.seasons.models import Season
from campaigns.seasons.operations.ledger import locked, record_by
from campaigns.seasons.roles import Actor
from campaigns.story.operations.news import checked_title
from campaigns.story.queries.awards import SeasonAward, given_awards, own_award

MOST_AWARDS = 100
LONGEST_CITATION = 300


def give_award(
    season: Season, actor: Actor, entrant: int, title: str, citation: str = ""
) -> SeasonAward:
    """The very same award again is a repeat, and returns the first."""
    with locked(season) as state:
        actor.must_organise(state)
        if entrant not in state.entrants:
            raise Refused(f"This {season.kind} has no such entrant.", "entrant")
        award, given = (
            AwardGiven(entrant, checked_title(title), one_line(citation)),
            given_awards(state),
        )
        if len(award.citation) > LONGEST_CITATION:
            raise Refused(f"A citation has at most {LONGEST_CITATION} characters.", "citation")
        for id, earlier in given.items():
            if earlier == award:
                return own_award(state, id, award)
        if len(given) >= MOST_AWARDS:
            raise Refused(f"A {season.kind} has at most {MOST_AWARDS} awards of its own.")
        record_by(actor, state, award)
        return own_award(state, state.entries[-1].seq + 1, award)


def take_back_award(season: Season, actor: Actor, id: int) -> None:
    with locked(season) as state:
        actor.must_organise(state)
        if award := given_awards(state).get(id):
            record_by(actor, state, AwardTakenBack(id, award.entrant, award.title))
