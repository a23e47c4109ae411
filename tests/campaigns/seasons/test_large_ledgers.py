"""A long ledger is neither read again under the lock nor kept after its request."""

import gc
import weakref

import pytest

from campaigns.seasons import state as loading
from campaigns.seasons.models import Report
from campaigns.seasons.queries.repeats import just_counted
from campaigns.seasons.roles import Actor


@pytest.mark.parametrize("route", ["", "standings/", "rounds/", "entrants/"])
def test_a_ledger_is_freed_with_its_request(new_league, monkeypatch, route):
    league, entries, make = new_league(2), [], loading.SeasonState
    league.play_round()

    def watched(*parts):
        state = make(*parts)
        entries.append(weakref.ref(state.entries[0]))
        return state

    monkeypatch.setattr(loading, "SeasonState", watched)
    gc.disable()
    try:
        league.get(route)
        assert {entry() for entry in entries} == {None}
    finally:
        gc.enable()


def test_the_twin_of_a_report_is_found_without_decoding_recent_reports(
    new_league, hicks, monkeypatch
):
    league = new_league(4)
    league.play_round()
    state = loading.load(league.season)
    last = state.played[-1]
    monkeypatch.delattr(Report, "battle")

    assert just_counted(state, Actor(hicks), last.battle).pk == last.report
    assert just_counted(state, Actor(league.organiser), last.battle) is None
