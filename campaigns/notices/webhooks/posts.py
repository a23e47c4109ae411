"""What each post says. It is worded as it is sent, and leaves out what is no longer true."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta

from django.utils import timezone

from campaigns.accounts.links import link_to
from campaigns.notices.letters import letter_for, moment
from campaigns.notices.models import Kind, Notice, Subject, Webhook
from campaigns.notices.webhooks.formats import Post
from campaigns.seasons import facts
from campaigns.seasons.models import Match, Round
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.appointments import agreed_times, is_agreed_game
from campaigns.seasons.queries.history import headline
from campaigns.seasons.queries.stakes import sector_at
from campaigns.seasons.queries.wording import sentence_for
from campaigns.seasons.state import SeasonState, load
from campaigns.seasons.war import war_of
from campaigns.story.markup import as_plain_text

STALE = timedelta(days=2)
"""A post that could not be sent for this long is old news, and is dropped."""

SUBJECT_OF: dict[type, Subject] = {
    facts.RoundPublished: Subject.PAIRINGS,
    facts.RoundTakenBack: Subject.PAIRINGS,
    facts.GameAgreed: Subject.PAIRINGS,
    facts.GameCancelled: Subject.PAIRINGS,
    facts.Played: Subject.RESULTS,
    facts.Reversed: Subject.RESULTS,
    facts.DeadlineSet: Subject.DEADLINES,
    facts.Postponed: Subject.DEADLINES,
    facts.Resumed: Subject.DEADLINES,
    facts.TimeAgreed: Subject.DEADLINES,
}
"""The facts of a ledger that are posted. Disputes and the reasons that people type never are."""


def post_for(webhook: Webhook, notice: Notice) -> Post | None:
    """The notice in words, or None if nothing in it is still true."""
    if notice.created_at < timezone.now() - STALE:
        return None
    if webhook.season is None:
        return _to_a_member(notice)
    state = load(webhook.season)
    return None if state.season.deleted_at else _WORDING[notice.kind](state, notice)


def pairing_lines(state: SeasonState, matches: Iterable[Match]) -> Iterator[tuple[int, str]]:
    """Each match's id, with its line."""
    for match in matches:
        names = " v ".join(state.entrants[id].name for id in match.entrants)
        if sector := sector_at(state, match):
            names += f", for {sector.name} ({match.mission.name})"
        yield match.pk, f"Bye: {names}" if match.is_bye else f"Table {match.table}: {names}"


def entry_lines(state: SeasonState, seqs: Iterable[int]) -> Iterator[tuple[int, str]]:
    """Each of these entries that is still true, with its line."""
    wanted, standing = set(seqs), {played.report for played in state.played}
    battles = {
        e.fact.report: e.fact.battle for e in state.entries if isinstance(e.fact, facts.Played)
    }
    for entry in (entry for entry in state.entries if entry.seq in wanted):
        match fact := entry.fact:
            case facts.Played(report=report, battle=battle) if report in standing:
                kind = "Correction. " if fact.replaces else ""
                told = f"{headline(state, battle)}{_capture(state, report)}"
                yield entry.seq, f"{kind}{told} ({battle.mission})"
            case facts.Played():
                pass
            case facts.Reversed(report=report):
                battle = battles[report]
                sides = state.names(battle.entrants)
                yield entry.seq, f"Taken back: the result of {battle.mission} for {sides}."
            case _:
                if line := _of_the_schedule(state, fact):
                    yield entry.seq, line


def unplayed(state: SeasonState, round: Round) -> list[Match]:
    """The round's matches that its deadline still presses."""
    excused = state.postponed | set(state.open_report_of)
    return [m for m in state.open_matches if m.round is round and m.pk not in excused]


def _capture(state: SeasonState, report: int) -> str:
    war = war_of(state)
    if war and (fight := war.fight_of.get(report)) and fight.captured and fight.after:
        return f" {fight.sector.name} falls to {war.teams[fight.after].name}."
    return ""


def _of_the_schedule(state: SeasonState, fact: facts.Fact) -> str:
    match fact:
        case facts.DeadlineSet(round=number, deadline=deadline):
            round = next((each for each in state.rounds if each.number == number), None)
            return _deadline_line(state, round) if round and round.deadline == deadline else ""
        case facts.TimeAgreed(match=match, when=when) if agreed_times(state).get(match) != when:
            return ""
        case facts.GameAgreed(entrants=entrants):
            games = (m.round for m in state.open_matches if tuple(m.entrants) == entrants)
            when = next((round.deadline for round in games), None)
            return sentence_for(state, fact) + (f" It is set for {moment(when)}." if when else "")
    return sentence_for(state, fact)


def _deadline_line(state: SeasonState, round: Round) -> str:
    when = round.deadline and moment(round.deadline)
    if is_agreed_game(state, round):
        game = f"The game between {state.names(round.matches.all()[0].entrants)}"
        return f"{game} is set for {when}." if when else f"{game} has no set time."
    title = schedule.round_title(round)
    return f"{title}: play by {when}." if when else f"{title}: there is no deadline."


def _post(state: SeasonState, title: str, lines: list[str], path: str = "") -> Post:
    link = link_to(state.season.get_absolute_url() + path)
    return Post(f"{title} · {state.season.name}", lines, link)


def _round_of(state: SeasonState, notice: Notice) -> Round | None:
    return next((round for round in state.rounds if round.pk == notice.values["round"]), None)


def _lines_of(state: SeasonState, notice: Notice, matches: Iterable[Match]) -> list[str]:
    own = (match for match in matches if match.pk in notice.values["matches"])
    return [line for _, line in pairing_lines(state, own)]


def _pairings(state: SeasonState, notice: Notice) -> Post | None:
    if (round := _round_of(state, notice)) is None:
        return None
    title, lines = schedule.round_title(round), _lines_of(state, notice, round.matches.all())
    if notice.values["part"]:
        return _post(state, f"{title}, continued", lines, f"rounds/{round.number}/")
    missions = {match.mission.name for match in round.matches.all() if not match.is_bye}
    heading = [f"{missions.pop()}."] if len(missions) == 1 else []
    heading += [f"Play by {moment(round.deadline)}."] if round.deadline else []
    lines = [*heading, *lines]
    return _post(state, f"{title} paired", lines, f"rounds/{round.number}/")


def _deadline(state: SeasonState, notice: Notice) -> Post | None:
    round, deadline = _round_of(state, notice), datetime.fromisoformat(notice.values["deadline"])
    if round is None or round.deadline != deadline or round.overdue or state.season.closed:
        return None
    if not (lines := _lines_of(state, notice, unplayed(state, round))):
        return None
    lines.insert(0, f"{_deadline_line(state, round)} Still to be played:")
    return _post(state, "A deadline is near", lines, f"rounds/{round.number}/")


def _results(state: SeasonState, notice: Notice) -> Post | None:
    if many := notice.values.get("many"):
        lines = [f"{many:,} results were entered or changed at once."]
    elif not (lines := [line for _, line in entry_lines(state, notice.values["entries"])]):
        return None
    title = "Results" if many or len(lines) > 1 else "Result"
    if notice.values.get("last") and (champions := schedule.champions(state)):
        lines.append(f"{state.names(each.pk for each in champions)} won the {state.season.kind}.")
    return _post(state, title, lines, "standings/")


def _schedule(state: SeasonState, notice: Notice) -> Post | None:
    lines = [line for _, line in entry_lines(state, notice.values["entries"])]
    return _post(state, "Schedule", lines, "rounds/") if lines else None


def _news(state: SeasonState, notice: Notice) -> Post | None:
    if (news := state.season.news.filter(pk=notice.values["news"]).first()) is None:
        return None
    return _post(state, news.title, as_plain_text(news.text).splitlines(), f"news/{news.pk}/")


def _test(state: SeasonState, notice: Notice) -> Post:
    return _post(state, "A test", [f"Theseus can post this {state.season.kind}'s updates here."])


def _to_a_member(notice: Notice) -> Post | None:
    if notice.kind == Kind.TEST:
        line = f"Theseus will post here when something waits on {notice.user}."
        return Post("A test", [line], link_to("/"))
    letter = letter_for(notice)
    if letter is None:
        return None
    return Post(letter.subject, letter.text.splitlines(), link_to(letter.path))


_WORDING: dict[str, Callable[[SeasonState, Notice], Post | None]] = {
    Kind.PAIRINGS: _pairings,
    Kind.RESULTS: _results,
    Kind.SCHEDULE: _schedule,
    Kind.DEADLINE: _deadline,
    Kind.NEWS: _news,
    Kind.TEST: _test,
}
