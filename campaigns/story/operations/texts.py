"""Writing a season's introduction and briefings, a battle's write-ups and a force's history."""

from typing import Any

from campaigns.base.errors import Refused
from campaigns.seasons.models import MOST_MISSIONS
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState
from campaigns.story.colours import checked_colour
from campaigns.story.markup import checked_text
from campaigns.story.models import Cover, Dossier, RoundBriefing, WriteUp
from campaigns.story.operations.lock import story_locked
from campaigns.story.queries.additions import first_reports, write_up_in
from campaigns.story.queries.covers import cover_of
from campaigns.story.roles import check_may_change, chosen_voice


def set_cover(
    state: SeasonState, actor: Actor, introduction: str | None = None, colour: str | None = None
) -> Cover:
    """Whatever is None stays as it is."""
    actor.must_organise(state)
    with story_locked(state.season):
        cover = cover_of(state.season)
        if introduction is not None:
            cover.introduction = checked_text(introduction, "introduction")
        if colour is not None:
            cover.colour = checked_colour(colour)
        cover.save()
    return cover


def write_briefing(state: SeasonState, actor: Actor, number: int, text: str) -> RoundBriefing:
    actor.must_organise(state)
    if not 1 <= number <= MOST_MISSIONS:
        raise Refused(f"A briefing is for a round from 1 to {MOST_MISSIONS}.")
    briefing = RoundBriefing(season=state.season, number=number, text=checked_text(text, "text"))
    with story_locked(state.season):
        RoundBriefing.objects.filter(season=state.season, number=number).delete()
        if briefing.text:
            briefing.save()
    return briefing


def write_history(state: SeasonState, actor: Actor, entrant: int, history: str) -> None:
    actor.must_speak_for(state, entrant)
    history = checked_text(history, "history")
    with story_locked(state.season):
        Dossier.objects.filter(entrant=entrant).delete()
        if history:
            Dossier.objects.create(entrant_id=entrant, history=history)


def write_up(
    state: SeasonState, actor: Actor, report: int, text: str, entrant: int | None = None
) -> WriteUp:
    """Each side has one write-up of a battle, so a second takes the place of the first."""
    voice = chosen_voice(state, actor, state.report(report).battle.entrants, entrant)
    text, first = _checked_write_up(text), first_reports(state)[report]
    with story_locked(state.season):
        own: dict[str, Any] = {"report_id": first, "entrant_id": voice}
        written, _ = WriteUp.objects.update_or_create({"text": text}, **own)
    return written


def edit_write_up(state: SeasonState, actor: Actor, id: int, text: str) -> WriteUp:
    with story_locked(state.season):
        written = write_up_in(state, id)
        check_may_change(state, actor, written.entrant_id)
        written.text = _checked_write_up(text)
        written.save()
    return written


def remove_write_up(state: SeasonState, actor: Actor, id: int) -> None:
    written = write_up_in(state, id)
    check_may_change(state, actor, written.entrant_id)
    written.delete()


def _checked_write_up(text: str) -> str:
    if checked := checked_text(text, "text"):
        return checked
    raise Refused("The write-up is empty.", "text")
