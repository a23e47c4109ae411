"""The yearbook's data. Names and people's text go in as data, and never as markup."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from django.http import HttpResponse
from django.utils import timezone
from django.utils.dateformat import format as date_text
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaigns.base.errors import Refused
from campaigns.base.typesetting import breakable, typeset
from campaigns.rosters.files.pdf_file import PAPERS
from campaigns.seasons.models import Entrant
from campaigns.seasons.queries.schedule import champions, is_over
from campaigns.seasons.queries.standings import standings_of
from campaigns.seasons.queries.teams import team_standings
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import war_of
from campaigns.story.colours import USUAL_COLOUR, readable
from campaigns.story.queries import briefings
from campaigns.story.queries.additions import author_of
from campaigns.story.queries.awards import awards_of
from campaigns.story.queries.chronicle import Tale, tales_of
from campaigns.story.queries.covers import banner_of, cover_of, histories_of, portraits_of
from campaigns.story.queries.episodes import episodes_of
from campaigns.story.queries.units import service_records
from campaigns.story.yearbook.material import Material
from engine.core.wording import counted
from engine.league.standings import Standing
from engine.war.picture import Theme, draw

MOST_BATTLES = 300
MOST_FORCES = 64
MOST_UNITS = 30
MOST_NAMED = 6
FORM_SHOWN = 14
_TEMPLATE = Path(__file__).with_name("yearbook.typ")

Data = dict[str, Any]


def download_yearbook(state: SeasonState, paper: str | None) -> HttpResponse:
    if paper and paper not in PAPERS:
        raise Refused(f"The paper is {' or '.join(PAPERS)}.", "paper")
    with TemporaryDirectory() as folder:
        book = _book(state, Material(Path(folder))) | {"paper": PAPERS[paper or "a4"]}
        try:
            content = typeset(_TEMPLATE, msgspec.json.encode(book), folder=folder)
        except TimeoutError as fault:
            raise Refused("The yearbook took too long to make. Try again later.") from fault
    filename = slugify(f"{state.season.name} yearbook", allow_unicode=True)
    headers = {"Content-Disposition": content_disposition_header(True, f"{filename}.pdf") or ""}
    return HttpResponse(content, content_type="application/pdf", headers=headers)


def _book(state: SeasonState, material: Material) -> Data:
    """The parts are gathered in the order in which they have a claim on the limits."""
    season, cover = state.season, cover_of(state.season)
    episodes, standings = episodes_of(state), standings_of(state)
    banner, colour = (
        material.photo(banner_of(season), "large"),
        readable(cover.colour or USUAL_COLOUR),
    )
    rows = [_standing(state, material, row) for row in standings]
    book = {
        "name": breakable(season.name),
        "kind": season.kind,
        "game": season.rules.name,
        "colour": colour,
        "dates": _dates(state),
        "over": is_over(state),
        "champions": [_named(state, each) for each in champions(state)],
        "banner": banner,
        "introduction": material.text(cover.introduction),
        "figures": _figures(state),
        "war": _war(state, material),
        "standings": rows,
        "forces": _forces(state, material, rows[:MOST_FORCES]),
        "battles": _battles(state, material, tales_of(state, episodes[-MOST_BATTLES:])),
        "awards": _awards(state),
    }
    cut = len(episodes) > MOST_BATTLES or len(standings) > MOST_FORCES
    return book | {"abridged": cut or material.is_abridged}


def _day(moment: Any, form: str = "j F Y") -> str:
    return date_text(timezone.localtime(moment), form)


def _dates(state: SeasonState) -> str:
    moments = [played.battle.played_at for played in state.played] or [state.season.created_at]
    return " – ".join(dict.fromkeys(_day(each, "F Y") for each in (moments[0], moments[-1])))


def _figures(state: SeasonState) -> list[tuple[int, str]]:
    battles = [each for each in episodes_of(state) if each.battle.result.played]
    figures = [
        (len(state.entrants), "force" if state.season.is_campaign else "player"),
        (len(battles), "battle"),
        (sum(each.toll.kills.total() for each in battles), "kill"),
        (sum(len(each.promotions) for each in battles), "promotion"),
    ]
    return [(number, noun + "s" * (number != 1)) for number, noun in figures if number]


def _war(state: SeasonState, material: Material) -> Data | None:
    war = war_of(state)
    if war is None:
        return None

    def picture(name: str, theme: Theme, after: int | None = None) -> str:
        return material.file(f"{name}.svg", draw(war.scene(after), theme).encode())

    stages = (0, len(war.fights) // 2) if len(war.fights) > 1 else ()
    return {
        "cover": picture("cover", "dark"),
        "map": picture("map", "light"),
        "earlier": [
            {
                "map": picture(f"after-{after}", "light", after),
                "caption": f"After {counted(after, 'battle')}" if after else "At the start",
            }
            for after in stages
        ],
        "teams": [
            {
                "name": breakable(row.team.name),
                "look": {"colour": row.team.banner.colour, "mark": row.team.banner.mark},
                "forces": breakable(state.names(row.team.forces))
                if len(row.team.forces) <= MOST_NAMED
                else counted(len(row.team.forces), "force"),
                **{
                    figure: getattr(row, figure) for figure in ("rank", "wins", "points", "sectors")
                },
            }
            for row in team_standings(state)
        ],
    }


def _named(state: SeasonState, entrant: Entrant, faction: str = "") -> Data:
    rules, faction = state.season.rules, faction or entrant.faction
    look = rules.looks.get(faction)
    return {
        "name": breakable(entrant.name),
        "player": breakable(entrant.holder) if entrant.holder != entrant.name else "",
        "faction": rules.factions.get(faction, ""),
        "look": look and {"colour": look.colour, "mark": look.mark},
    }


def _standing(state: SeasonState, material: Material, row: Standing) -> Data:
    results = (each.battle.result for each in episodes_of(state) if row.entrant in each.form)
    portrait = portraits_of(state).get(row.entrant) if row.rank <= MOST_FORCES else None
    return _named(state, state.entrants[row.entrant]) | {
        "id": row.entrant,
        "portrait": material.photo(portrait),
        "form": [result.verdict(row.entrant) for result in results][-FORM_SHOWN:],
        "rank": row.rank,
        "points": row.points,
        "played": row.played,
        **{verdict: row.verdicts[verdict] for verdict in ("win", "draw", "loss")},
    }


def _forces(state: SeasonState, material: Material, rows: list[Data]) -> list[Data]:
    """An entrant with nothing to show beyond the standings is left out."""
    histories, forces = histories_of(state.season), []
    for row in rows:
        records = (each for each in service_records(state, row["id"]).values() if each.kind)
        ranked = sorted(records, key=lambda each: (-each.level, -each.kills))
        best = ranked[:MOST_UNITS]
        material.is_abridged |= len(ranked) > MOST_UNITS
        own = {
            "history": material.text(histories.get(row["id"], "")),
            "units": [
                (breakable(r.name), r.level, len(r.battles), r.kills, r.losses) for r in best
            ],
        }
        if row["portrait"] or any(own.values()):
            forces.append(row | own)
    return forces


def _battles(state: SeasonState, material: Material, tales: list[Tale]) -> list[Data]:
    """A round's briefing stands before its first battle. One that is not out yet is left out."""
    unread = {each.number: each.text for each in briefings.briefings_seen_by(state, Actor())}
    battles = []
    for tale in tales:
        episode, additions = tale.episode, tale.additions
        battle, match = episode.battle, state.matches.get(episode.played.match or 0)
        number = briefings.number_of(state, match.round) if match else 0
        photos = (material.photo(each) for each in additions.photos)
        write_ups = (
            {"text": material.text(each.text), "by": breakable(author_of(state, each.entrant_id))}
            for each in additions.write_ups
        )
        battles.append(
            {
                "number": episode.number,
                "round": tale.round,
                "briefing": material.text(unread.pop(number, "")),
                "place": breakable(episode.stake.sector if episode.stake else battle.mission),
                "day": _day(battle.played_at),
                "headline": breakable(tale.headline.removesuffix(".")),
                "text": breakable(tale.text),
                "sides": [
                    _named(state, side.entrant, side.faction)
                    | {"kills": side.kills, "losses": side.losses}
                    for side in (tale.sides if battle.casualties else ())
                ],
                "board": material.board(battle.game),
                "locator": None if battle.game else material.locator(tale.scene),
                "photos": list(filter(None, photos)),
                "write_ups": [each for each in write_ups if each["text"]],
            }
        )
    return battles


def _awards(state: SeasonState) -> list[Data]:
    return [
        {
            "code": award.code,
            "title": breakable(award.title),
            "citation": breakable(award.citation),
            "laureates": [
                _named(state, each.entrant) | {"unit": breakable(each.unit)}
                for each in award.laureates
            ],
        }
        for award in awards_of(state)
    ]
