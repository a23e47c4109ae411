"""The parts of a story that other pages include. Each tag reads the context of a `Page`."""

from typing import Any

from django import template
from django.template import Context

from campaigns.seasons.models import Entrant, Report, Round
from campaigns.seasons.state import SeasonState, once_per_state
from campaigns.story import markup, roles
from campaigns.story.operations.photos import MOST_BYTES
from campaigns.story.queries import briefings
from campaigns.story.queries.additions import additions_to, author_of
from campaigns.story.queries.awards import awards_of
from campaigns.story.queries.chronicle import tales_of
from campaigns.story.queries.covers import (
    banner_of,
    cover_of,
    histories_of,
    history_of,
    portraits_of,
)
from campaigns.story.queries.episodes import episode_of, episodes_of
from campaigns.story.queries.news import front_page_news
from campaigns.story.queries.units import service_records
from frontend.story.forms import NewWriteUpForm

register = template.Library()
register.filter("markdown", markup.as_html)
register.filter("excerpt", markup.excerpt)

LATEST_VERDICTS = 6

Values = dict[str, Any]


def _with(context: Context, **more: Any) -> Values:
    shared = ("season", "state", "base", "organises", "over")
    return {name: context.get(name) for name in shared} | more


@register.inclusion_tag("story/head.html", takes_context=True)
def story_head(context: Context) -> Values:
    season = context.get("season")
    return {"colour": cover_of(season).colour[1:] if season else ""}


@register.inclusion_tag("story/banner.html", takes_context=True)
def season_banner(context: Context) -> Values:
    return {"photo": banner_of(context["season"]), "tall": not context.get("tab")}


@register.inclusion_tag("story/front.html", takes_context=True)
def front_of_story(context: Context) -> Values:
    """The introduction, the briefing of the round in hand, the news, and at the end the awards."""
    state, over = context["state"], context["over"]
    return _with(
        context,
        introduction=cover_of(state.season).introduction,
        news=front_page_news(state.season),
        awards=[each for each in awards_of(state) if each.code != "champion"] if over else [],
        **({} if over else _briefing(context, briefings.current_number(state))),
    )


@register.inclusion_tag("story/briefing.html", takes_context=True)
def round_briefing(context: Context, round: Round | None = None) -> Values:
    """With no round, it is that of the match in the page's address, or else the next mission's."""
    state = context["state"]
    match = state.matches.get(context["request"].resolver_match.kwargs.get("match_id"))
    round = round or (match.round if match else None)
    number = briefings.number_of(state, round) if round else state.next_number
    return _with(context, **_briefing(context, number))


def _briefing(context: Context, number: int) -> Values:
    state = context["state"]
    briefing = briefings.briefing_seen_by(state, context["actor"], number)
    return {"briefing": briefing, "briefing_title": briefings.title_of(state, number)}


@register.inclusion_tag("story/tales.html", takes_context=True)
def latest_tales(context: Context, count: int) -> Values:
    state = context["state"]
    return _with(context, tales=tales_of(state, episodes_of(state)[::-1][:count]), brief=True)


@register.inclusion_tag("story/battle.html", takes_context=True)
def battle_story(context: Context, report: Report) -> Values:
    state, actor = context["state"], context["actor"]
    episode = episode_of(state, report.pk)
    tale = tales_of(state, [episode])[0] if episode else None
    additions = tale.additions if tale else additions_to(state, [report.pk])[report.pk]
    voices = roles.voices(state, actor, report.battle.entrants)
    spoken = {each.entrant_id for each in additions.write_ups}
    silent = [voice for voice in voices if voice not in spoken]
    return _with(
        context,
        here=report.get_absolute_url(),
        tale=tale,
        photos=additions.photos,
        write_ups=[(w, roles.may_change(state, actor, w.entrant_id)) for w in additions.write_ups],
        may_add=bool(voices),
        form=NewWriteUpForm(state, silent) if silent else None,
    )


@register.inclusion_tag("story/force.html", takes_context=True)
def force_story(context: Context, entrant: Entrant) -> Values:
    state = context["state"]
    return _with(
        context,
        entrant=entrant,
        photo=portraits_of(state).get(entrant.pk),
        history=history_of(entrant.pk),
        speaks=context["actor"].speaks_for(state, entrant),
        records=[each for each in service_records(state, entrant.pk).values() if each.kind],
    )


@register.inclusion_tag("story/in_brief.html", takes_context=True)
def force_in_brief(context: Context, entrant: Entrant) -> Values:
    """The start of its history, and how its latest battles went."""
    history, verdicts = _briefs(context["state"])[entrant.pk]
    return {"history": history, "verdicts": verdicts[-LATEST_VERDICTS:]}


@once_per_state
def _briefs(state: SeasonState) -> dict[int, tuple[str, list[str]]]:
    histories = histories_of(state.season)
    briefs = {id: (histories.get(id, ""), list[str]()) for id in state.entrants}
    for result in (played.battle.result for played in state.played):
        for id in result.present if result.played else ():
            briefs[id][1].append(result.verdict(id))
    return briefs


@register.inclusion_tag("story/portrait.html", takes_context=True)
def portrait(context: Context, entrant: Entrant) -> Values:
    return {"photo": portraits_of(context["state"]).get(entrant.pk), "entrant": entrant}


@register.simple_tag(takes_context=True)
def author(context: Context, entrant: int | None) -> str:
    return author_of(context["state"], entrant)


@register.inclusion_tag("story/upload.html")
def photo_upload(action: str, label: str, many: bool = False) -> Values:
    return {"action": action, "label": label, "many": many, "most_bytes": MOST_BYTES}
