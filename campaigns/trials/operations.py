"""Starting, advancing and stopping a trial. The database records that a trial is due, so a lost
Celery message only delays it."""

import logging
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

import msgspec
from celery import current_app
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Length
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.base.jobs import queue_after_commit
from campaigns.games.queries.opponents import usual_bot
from campaigns.rosters.models import SavedRoster
from campaigns.rosters.queries import roster_to_field, rosters_of
from campaigns.trials.models import Trial
from campaigns.trials.plan import MOST_SECONDS_A_GAME, THE_GAME, Opponent, Plan
from engine.core.setup import Scenario
from engine.systems import system_named

logger = logging.getLogger(__name__)

MOST_GAMES = 2000
MOST_RUNNING = 2
MOST_RIVALS_OFFERED = 50
MOST_RIVAL_ROWS = 2_000
"""Each rival is checked before it is offered, so these bound the work of one page."""
LEASE = timedelta(seconds=3 * MOST_SECONDS_A_GAME)
"""It outlasts the longest game on a busy worker, or a second thread would play that game too."""
SECONDS_BEFORE_YIELDING = 1.0
TASK = "campaigns.trials.tasks.advance_trial"


def playable_scenarios(saved: SavedRoster) -> list[Scenario]:
    """The scenario that the list is built for, or else those in which two forces are enemies."""
    scenarios = system_named(saved.system).scenarios.values()
    if own := saved.rules.built_for(saved.draft):
        return [each for each in scenarios if each.id == own and each.fewest_seats <= 2]
    return [each for each in scenarios if each.fewest_seats == 2]


def plays_alone(saved: SavedRoster) -> bool:
    """Whether the list is built for a scenario in which the game itself is the enemy."""
    return any(scenario.fewest_seats == 1 for scenario in playable_scenarios(saved))


def legal_rivals(saved: SavedRoster) -> list[SavedRoster]:
    """List those of the owner's newest rosters that could be fielded against `saved`."""
    scenario = saved.rules.built_for(saved.draft)
    others = rosters_of(saved.owner).filter(system=saved.system).exclude(pk=saved.pk)
    rivals, rows = [], 0
    for rival in others[:MOST_RIVALS_OFFERED]:
        with suppress(Refused):
            theirs = rival.rules.built_for(roster_to_field(rival, saved.limit))
            if "" in (scenario, theirs) or scenario == theirs:
                rivals.append(rival)
        if (rows := rows + len(rival.draft.units)) > MOST_RIVAL_ROWS:
            break
    return rivals


def start_trial(
    saved: SavedRoster,
    scenarios: Sequence[str],
    factions: Sequence[str],
    rivals: Sequence[SavedRoster],
    games_each: int,
) -> Trial:
    """Pit `saved` against fresh lists of `factions` and against `rivals`, in each scenario."""
    system = system_named(saved.system)
    plan = Plan(
        roster_to_field(saved),
        saved.faction,
        saved.limit,
        tuple(dict.fromkeys(scenarios)),
        _opponents(saved, factions, rivals),
        games_each,
        secrets.randbits(32),
        bot=usual_bot(system),
    )
    if not plan.games:
        raise Refused("Choose at least one scenario and one opponent.")
    if unfit := set(scenarios) - {scenario.id for scenario in playable_scenarios(saved)}:
        raise Refused(f"A list cannot be tested in the scenario {min(unfit)!r}.", "scenarios")
    if plan.games > MOST_GAMES:
        raise Refused(
            f"That makes {plan.games:,} games, and a test has at most {MOST_GAMES:,}.", "games_each"
        )
    for number in range(len(plan.matchups)):
        system.setup(plan.request(system, number))
    with transaction.atomic():
        owner = User.objects.select_for_update().get(pk=saved.owner_id)
        if owner.trials.filter(due_at__isnull=False).count() >= MOST_RUNNING:
            raise Refused(f"You have {MOST_RUNNING} tests running. Stop one, or wait for it.")
        text = msgspec.json.encode(plan).decode()
        trial = owner.trials.create(roster=saved, plan_text=text, due_at=timezone.now())
        nudge_worker(trial)
    return trial


def _opponents(
    saved: SavedRoster, factions: Sequence[str], rivals: Sequence[SavedRoster]
) -> tuple[Opponent, ...]:
    names = system_named(saved.system).factions
    if unknown := set(factions) - set(names):
        raise Refused(f"There is no faction {min(unknown)!r}.", "factions")
    if foreign := [rival for rival in rivals if rival.system != saved.system]:
        raise Refused(f"“{foreign[0]}” is for another game.", "rivals")
    if plays_alone(saved):
        if factions or rivals:
            raise Refused("This list is tested against the game itself. Name no opponent.")
        return (THE_GAME,)
    return (
        *(Opponent(names[faction], faction) for faction in dict.fromkeys(factions)),
        *(Opponent(r.name, r.faction, roster_to_field(r, saved.limit)) for r in rivals),
    )


def stop_trial(trial: Trial) -> None:
    """Keep the figures so far, and play no more."""
    trial.due_at = None
    trial.save(update_fields=["due_at"])


def due_trials() -> QuerySet[Trial]:
    return Trial.objects.filter(due_at__lte=timezone.now())


def nudge_worker(trial: Trial) -> None:
    queue_after_commit(current_app.tasks[TASK], trial.pk, trial.played, background=True)


def advance(trial_id: int, played: int) -> None:
    """Play on from game number `played` for a short while, unless someone else already has."""
    unchanged = Trial.objects.alias(games=Length("results")).filter(
        pk=trial_id, games=played, due_at__isnull=False
    )
    if not unchanged.filter(due_at__lte=timezone.now()).update(due_at=timezone.now() + LEASE):
        return
    trial = Trial.objects.get(pk=trial_id)
    plan, deadline = trial.plan, time.monotonic() + SECONDS_BEFORE_YIELDING
    try:
        while trial.played == played or (trial.played < plan.games and time.monotonic() < deadline):
            trial.results += plan.play(system_named(plan.roster.system), trial.played)
    except TimeoutError:
        trial.fault = (
            f"Game {trial.played + 1} took over {MOST_SECONDS_A_GAME} seconds, "
            "so the test stopped there. Try smaller forces."
        )
    except Exception:
        logger.exception("Game %d of trial %d failed", trial.played + 1, trial_id)
        trial.fault = f"Game {trial.played + 1} met a fault, so the test stopped there."
    due_at = timezone.now() if trial.played < plan.games and not trial.fault else None
    if unchanged.update(results=trial.results, fault=trial.fault, due_at=due_at) and due_at:
        nudge_worker(trial)
