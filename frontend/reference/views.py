"""The rules reference, the stat cards with their odds, and the printed sheets."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.base.errors import Refused
from campaigns.base.turns.costs import Cost, admit
from campaigns.rosters.force_list import ForceList
from engine.core.problems import malformed
from engine.core.reference import Reference
from engine.core.system import System
from engine.systems import SYSTEMS
from frontend.reference.links import NamedForce, read_forces
from frontend.reference.matchup import matchup

ODDS = Cost("pages of odds", 120)


def _games() -> dict[str, System[Any]]:
    return {id: system for id, system in SYSTEMS.items() if system.reference}


def _game(system_id: str) -> tuple[System[Any], Reference]:
    system = SYSTEMS.get(system_id)
    if system is None or system.reference is None:
        raise Http404("There is no reference for that game.")
    return system, system.reference


def _page(
    request: HttpRequest, name: str, system: System[Any], status: int = 200, **context: object
) -> HttpResponse:
    """Tonight's forces stay in the links between the three pages."""
    shared = {"system": system, "games": _games(), "page": name}
    context |= shared | {"signed": request.GET.get("forces", "") if status == 200 else ""}
    return render(request, f"reference/{name}.html", context, status=status)


@require_safe
def first_game(request: HttpRequest) -> HttpResponse:
    return redirect("reference:rules", next(iter(_games())))


@require_safe
def rules(request: HttpRequest, system_id: str) -> HttpResponse:
    system, _ = _game(system_id)
    return _page(request, "rules", system, words=request.GET.get("q", ""))


@require_safe
def sheets(request: HttpRequest, system_id: str) -> HttpResponse:
    system, reference = _game(system_id)
    found = []
    for faction, name in system.factions.items():
        chapters = {
            chapter.title: [
                each for each in chapter.article if each.on_sheet and each.is_for(faction)
            ]
            for chapter in reference.chapters
        }
        found.append((faction, name, chapters.items(), reference.stat_tables(faction)))
    return _page(request, "sheets", system, sheets=found)


@require_safe
def cards(request: HttpRequest, system_id: str) -> HttpResponse:
    system, reference = _game(system_id)
    if system.forces is None or not reference.measure:
        raise Http404("That game has no stat cards.")
    admit(request, ODDS)
    try:
        named = (
            read_forces(request.GET["forces"]) if request.GET.get("forces") else _starters(system)
        )
        forces = [
            (name, ForceList(system.forces, roster, 0))
            for name, roster in named
            if roster.units and not any(malformed(system.forces.catalogue, roster))
        ]
        found = matchup(reference, forces, request.GET.dict())
    except Refused as refusal:
        return _page(request, "cards", system, 400, refusal=str(refusal))
    return _page(request, "cards", system, matchup=found)


def _starters(system: System[Any]) -> list[NamedForce]:
    first = {starter.faction: starter.roster for starter in reversed(system.starters)}
    return [
        (first[faction].name, first[faction]) for faction in system.factions if faction in first
    ]
