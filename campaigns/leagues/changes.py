"""Changes to a season under way: its settings, who is in it, and its end."""

from collections.abc import Mapping
from typing import Any

from campaigns.base.errors import Refused
from campaigns.games.models import Game
from campaigns.games.sharing import set_public
from campaigns.games.voiding import void_game
from campaigns.leagues.claims import Claim, check_claim
from campaigns.leagues.confirming import count_result
from campaigns.progression.forces import forces_of
from campaigns.seasons.facts import Noted, pack
from campaigns.seasons.models import Report, Season
from campaigns.seasons.organising import apply_settings
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState, locked, record


def change_settings(season: Season, actor: Actor, settings: Mapping[str, Any]) -> None:
    with locked(season) as state:
        actor.must_organise(state)
        season = state.season
        before = {field.name: field.value_from_object(season) for field in season._meta.fields}
        apply_settings(season, settings)
        changed = [name for name, value in before.items() if getattr(season, name) != value]
        for name in ("format", "table_size"):
            if name in changed and state.rounds:
                raise Refused("This cannot change once a round has been published.", name)
        if "limit" in changed:
            _check_limit(state)
        if not changed:
            return
        season.save()
        if state.draft and {"format", "table_size", "missions_text"} & set(changed):
            state.draft.delete()
        words = ", ".join(name.removesuffix("_text").replace("_", " ") for name in changed)
        record(season, Noted(f"Settings changed: {words}."), actor.name(state))
    # Outside the season's lock: a game that ends takes its own lock first, and then this one.
    if "public" in changed and actor.user:
        for game in Game.objects.filter(managed=True, part_of_url=season.get_absolute_url()):
            set_public(game, actor.user, season.public)


def _check_limit(state: SeasonState) -> None:
    rules, limit = state.season.rules.forces, state.season.limit
    for id, force in forces_of(state).items():
        problems = rules.problems(force.roster, limit) if rules else []
        if problems and not state.entrants[id].withdrawn:
            raise Refused(f"{state.entrants[id]} would be illegal. {problems[0].text}", "limit")


def withdraw(season: Season, actor: Actor, entrant_id: int) -> None:
    """Played results stand. A match that is left with one side is forfeited."""
    abandoned: list[Game] = []
    with locked(season) as state:
        actor.must_speak_for(state, entrant_id)
        entrant = state.entrant(entrant_id)
        if entrant.withdrawn:
            return
        entrant.withdrawn = True
        entrant.save()
        record(season, Noted(f"{entrant} withdrew."), actor.name(state))
        if state.draft:
            state.draft.delete()
        for match in state.open_matches:
            gone = tuple(id for id in match.entrants if state.entrants[id].withdrawn)
            scenario = state.season.rules.scenarios[match.round.mission.scenario]
            playable = len(match.entrants) - len(gone) >= scenario.fewest_seats
            if entrant_id not in gone or playable or match.pk in state.claims:
                continue
            battle = check_claim(state, actor, Claim(match=match.pk, absent=gone)).battle
            report = Report(season=season, match=match, battle_text=pack(battle))
            count_result(report, f"{entrant} withdrew.")
            abandoned += [match.game] if match.game and match.is_online else []
    for game in abandoned:
        void_game(game, None, f"{entrant} withdrew.")


def reinstate(season: Season, actor: Actor, entrant_id: int) -> None:
    with locked(season) as state:
        actor.must_organise(state)
        entrant = state.entrant(entrant_id)
        if entrant.withdrawn:
            entrant.withdrawn = False
            entrant.save()
            record(season, Noted(f"{entrant} came back."), actor.name(state))


def set_closed(season: Season, actor: Actor, closed: bool) -> None:
    """End a season as it stands, whatever is left to play, or open it again."""
    with locked(season) as state:
        actor.must_organise(state)
        if state.season.closed == closed:
            return
        if closed and (state.open_reports or any(m.is_online for m in state.open_matches)):
            raise Refused("First settle the open reports, and finish or void the online games.")
        state.season.closed = closed
        state.season.save()
        text = f"The {season.kind} was {'ended' if closed else 'reopened'}."
        record(season, Noted(text), actor.name(state))
