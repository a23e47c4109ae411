"""A season's deadlines, phases and agreed games, as iCalendar.

Each event keeps its id when it moves, so a calendar that subscribes moves it and adds no second.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from icalendar import Calendar, Event, vDuration, vText

from campaigns.accounts.links import link_to
from campaigns.base.turns.costs import Cost, admit
from campaigns.rosters.names import one_line
from campaigns.seasons.models import Match
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.appointments import agreed_times, is_agreed_game
from campaigns.seasons.state import SeasonState

CALENDARS = Cost("calendars", 120)
MOST_EVENTS = 1000
"""A longer calendar leaves out its earliest events."""
GAME_LENGTH = timedelta(hours=2)
REFRESH = timedelta(hours=1)


@dataclass(frozen=True)
class Occasion:
    key: str
    start: datetime | date
    title: str
    text: str
    path: str
    length: timedelta | None = None

    @property
    def moment(self) -> datetime:
        if isinstance(self.start, datetime):
            return self.start
        return timezone.make_aware(datetime.combine(self.start, time()))


def occasions(state: SeasonState, entrant: int | None = None) -> list[Occasion]:
    """In order of time. With `entrant`, other people's games and deadlines are left out."""
    found = [*_deadlines(state, entrant), *_games(state, entrant), *_phases(state)]
    if schedule.is_over(state):
        now = timezone.now()
        found = [each for each in found if each.moment < now]
    return sorted(found, key=lambda each: each.moment)[-MOST_EVENTS:]


def calendar_file(request: HttpRequest, state: SeasonState, entrant: int | None) -> HttpResponse:
    admit(request, CALENDARS)
    season = state.season
    name = season.name if entrant is None else f"{season.name}: {state.entrant(entrant).name}"
    calendar = Calendar()
    calendar.add("prodid", "-//Theseus//Seasons//EN")
    calendar.add("version", "2.0")
    calendar.add("refresh-interval", vDuration(REFRESH), parameters={"VALUE": "DURATION"})
    calendar.add("x-published-ttl", vDuration(REFRESH))
    for field in "name", "x-wr-calname":
        calendar.add(field, vText(one_line(name)))
    page = link_to(season.get_absolute_url(), request)
    for occasion in occasions(state, entrant):
        calendar.add_component(_event(state, occasion, page + occasion.path))
    file = f"{slugify(name)[:60] or 'season'}.ics"
    headers = {
        "Content-Disposition": content_disposition_header(as_attachment=True, filename=file),
        "Cache-Control": "private, no-cache",
    }
    return HttpResponse(calendar.to_ical(), "text/calendar; charset=utf-8", headers=headers)


def _event(state: SeasonState, occasion: Occasion, link: str) -> Event:
    season, start = state.season, occasion.start
    changed = state.entries[-1].created_at if state.entries else season.created_at
    event = Event()
    # The site's address may change, so the season's first moment sets it apart from other sites'.
    event.add("uid", f"{occasion.key}-{season.pk}-{season.created_at.timestamp():.0f}@theseus")
    event.add("dtstamp", changed.astimezone(UTC))
    event.add("sequence", len(state.entries))
    event.add("dtstart", start.astimezone(UTC) if isinstance(start, datetime) else start)
    if occasion.length:
        event.add("dtend", occasion.moment.astimezone(UTC) + occasion.length)
    else:
        event.add("transp", "TRANSPARENT")
    event.add("summary", one_line(f"{occasion.title} · {season.name}"))
    # Not every program shows an event's URL.
    event.add("description", f"{one_line(occasion.text)}\n{link}".strip())
    event.add("url", link)
    return event


def _concerns(match: Match, entrant: int | None) -> bool:
    return not match.is_bye and (entrant is None or entrant in match.entrants)


def _deadlines(state: SeasonState, entrant: int | None) -> Iterator[Occasion]:
    for round in state.rounds:
        if round.deadline is None or is_agreed_game(state, round):
            continue
        # A deadline that is still ahead concerns only those who have yet to play.
        pressed = (m for m in round.matches.all() if round.overdue or m.pk not in state.results)
        if any(_concerns(match, entrant) for match in pressed):
            title, path = f"Deadline: {schedule.round_title(round)}", f"rounds/{round.number}/"
            yield Occasion(f"round-{round.pk}", round.deadline, title, "", path)


def _games(state: SeasonState, entrant: int | None) -> Iterator[Occasion]:
    for id, when in agreed_times(state).items():
        match, result = state.matches[id], state.results.get(id)
        # A game that was forfeited, or played early, no longer takes up that evening.
        if not _concerns(match, entrant) or (result and when > timezone.now()):
            continue
        title = " v ".join(state.entrants[each].name for each in match.entrants)
        text = f"{schedule.round_title(match.round)}: {match.mission.name}"
        path = f"rounds/{match.round.number}/"
        yield Occasion(f"match-{id}", when, title, text, path, GAME_LENGTH)


def _phases(state: SeasonState) -> Iterator[Occasion]:
    for number, day in enumerate(state.season.phases, 1):
        yield Occasion(f"phase-{number}", date.fromisoformat(day), f"Phase {number} begins", "", "")
