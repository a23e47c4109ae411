"""The builder. Each change is saved at once, and the page is drawn again from what is saved."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns.accounts.callers import caller
from campaigns.accounts.links import link_to
from campaigns.base.errors import REFUSALS, Conflict, TooBusy
from campaigns.base.turns.costs import admit
from campaigns.rosters.costs import FILLS
from campaigns.rosters.files.writing import write_roster
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.models import SavedRoster
from campaigns.rosters.names import LONGEST_NAME
from campaigns.rosters.queries import own_roster, price_changes
from campaigns.rosters.systems import rules_of
from engine.core.problems import MOST_COPIES, MOST_FRAGS, MOST_POINTS
from engine.systems import SYSTEMS
from frontend.rosters import showing
from frontend.rosters.commands import carry_out

BOUNDS = {"name": LONGEST_NAME, "count": MOST_COPIES, "frags": MOST_FRAGS, "limit": MOST_POINTS}


@login_required
@never_cache
def builder(request: HttpRequest, id: int) -> HttpResponse:
    saved = own_roster(caller(request), id)

    def command() -> None:
        if request.POST.get("do") == "fill":
            admit(request, FILLS)
        carry_out(saved, request.POST)

    def draw(error: str) -> HttpResponse:
        return render(request, "rosters/builder.html", _context(request, saved) | {"error": error})

    return answer_command(request, command, draw)


def answer_command(
    request: HttpRequest, command: Callable[[], None], draw: Callable[[str], HttpResponse]
) -> HttpResponse:
    """Carry out any posted command, and reply with the page that `draw` makes of any refusal."""
    if request.method != "POST":
        return draw("")
    try:
        command()
    except (TooBusy, *REFUSALS) as refusal:
        # builder.js shows a refusal only if the reply is the builder's own page.
        page = draw(str(refusal))
        page.status_code = 409 if isinstance(refusal, Conflict) else 400
        if isinstance(refusal, TooBusy):
            page.status_code, page["Retry-After"] = 429, refusal.seconds
        return page
    # builder.js takes the page as its reply, which saves a round trip on a phone.
    return draw("") if "X-Builder" in request.headers else redirect(request.get_full_path())


def _scenarios(force: ForceList) -> dict[str, Any]:
    """What each scenario has against the force, and the first that lets it play."""
    problems = force.rules.scenario_problems(force.roster)
    scenarios = SYSTEMS[force.catalogue.system].scenarios.values() if problems else ()
    fitting = (each.id for each in scenarios if problems.get(each.name) == [])
    return {"scenario_problems": problems, "fitting_scenario": next(fitting, "")}


def building_context(request: HttpRequest, force: ForceList, faction: str) -> dict[str, Any]:
    """What the builder's templates need of any force, wherever it is kept."""
    aim = _aim(request, force, faction)
    return {
        "force": force,
        "faction": faction,
        "aim": aim,
        "rows": showing.rows_of(force, aim),
        "offers": showing.offers_to(force, faction, aim),
        "meters": force.rules.meters(force.roster, faction, force.limit),
        "problems": [(each, showing.remedy_buttons(force, each)) for each in force.problems],
        "faction_name": force.catalogue.factions.get(faction, ""),
        "levels": range(1, force.catalogue.top_level + 1),
        "points_left": force.limit - force.points,
        "most": BOUNDS,
    }


def _context(request: HttpRequest, saved: SavedRoster) -> dict[str, Any]:
    force = ForceList(saved.rules, saved.draft, saved.limit, saved.faction)
    return {
        **building_context(request, force, saved.faction),
        **_scenarios(force),
        "saved": saved,
        "can_undo": bool(saved.previous_contents),
        "price_changes": price_changes(saved),
        "points_now": rules_of(saved.system).points(force.roster),
        "share_link": link_to(saved.share_path, request) if saved.share_token else "",
        "as_text": write_roster(force, "txt").decode(),
    }


def _aim(request: HttpRequest, force: ForceList, faction: str) -> showing.Aim | None:
    rules = force.rules
    if not rules.targets:
        return None
    target, situation = request.GET.get("target", ""), request.GET.get("situation", "")
    return showing.Aim(
        target if target in rules.targets else rules.usual_target(faction),
        situation if situation in rules.situations else next(iter(rules.situations), ""),
    )
