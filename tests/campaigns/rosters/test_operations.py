import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.base.errors import Conflict, Refused
from campaigns.rosters import edits, operations
from campaigns.rosters.files.writing import write_roster
from campaigns.rosters.models import SavedRoster
from campaigns.rosters.queries import PriceChange, price_changes, roster_to_field
from engine.core.errors import EngineError
from engine.core.filling import Filler
from tests.campaigns.rosters.samples import PATROL, PATROL_POINTS, read


def ref(saved, place):
    return saved.draft.units[place].ref


def test_an_illegal_draft_is_saved_but_not_fielded(patrol):
    assert roster_to_field(patrol).units == PATROL.units
    with pytest.raises(Refused, match="over the limit of 200"):
        roster_to_field(patrol, 200)

    operations.change_roster(patrol, edit=edits.remove_row(ref(patrol, 0)))

    assert len(SavedRoster.objects.get().roster.units) == 2
    with pytest.raises(Refused, match="HQ slots"):
        roster_to_field(patrol)


def test_two_tabs_edit_one_roster_without_undoing_or_misaiming_each_other(patrol):
    other_tab = SavedRoster.objects.get()
    captain, squad = ref(patrol, 0), ref(patrol, 1)

    operations.change_roster(patrol, edit=edits.remove_row(captain))
    operations.change_roster(other_tab, edit=edits.name_row(squad, "Second Section"))
    with pytest.raises(Conflict):
        operations.change_roster(other_tab, edit=edits.remove_row(captain))

    assert [unit.name for unit in SavedRoster.objects.get().roster.units] == ["Second Section", ""]


def test_a_refused_change_changes_nothing(patrol):
    with pytest.raises(Refused):
        operations.change_roster(patrol, name="New", edit=edits.add_unit("space-jockey"))

    assert (patrol.name, patrol.revision) == ("Marines", 0)


def test_a_weapon_replaces_its_rival_and_extras_stop_at_their_most(patrol):
    for place, option in (0, "shotgun"), (1, "extra-marine"), (1, "extra-marine"):
        operations.change_roster(patrol, edit=edits.step_option(ref(patrol, place), option, 1))

    captain, squad, _ = patrol.roster.units
    assert captain.options == {"serrated-combat-knife": 1, "shotgun": 1}
    assert squad.options == {"extra-marine": 3}


def test_a_fill_can_be_undone_and_one_that_cannot_be_done_changes_nothing(patrol):
    operations.fill_roster(patrol)
    assert patrol.force.legal
    assert patrol.force.points > PATROL_POINTS

    operations.undo_edit(patrol)
    operations.change_roster(patrol, limit=100)
    with pytest.raises(EngineError):
        operations.fill_roster(patrol)

    assert patrol.roster.units == PATROL.units


def test_a_price_change_reaches_a_roster_only_when_its_owner_reprices_it(patrol, change_price):
    old_version = patrol.catalogue_version
    change_price("marine-captain", 50)

    assert patrol.force.points == PATROL_POINTS
    assert price_changes(patrol) == [PriceChange("Renée (Marine Captain)", 55, 57)]
    assert old_version in read(write_roster(patrol.force, "rosz")).notes[0]
    with pytest.raises(Refused, match="reprice"):
        roster_to_field(patrol)

    operations.reprice_roster(patrol)

    assert patrol.force.points == PATROL_POINTS + 2
    assert patrol.catalogue_version != old_version
    assert roster_to_field(patrol)


def test_a_price_change_elsewhere_does_not_stop_a_roster(patrol, change_price):
    change_price("queen", 100)

    assert patrol.has_old_prices
    assert roster_to_field(patrol).units == PATROL.units


def test_a_clone_is_neither_shared_nor_tied_to_its_original(patrol, ripley):
    operations.share_roster(patrol)

    clone = operations.clone_roster(ripley, patrol)
    operations.change_roster(clone, edit=edits.copy_row(ref(clone, 1)))

    assert (clone.name, clone.share_token) == ("Marines (copy)", "")
    assert len({unit.ref for unit in clone.draft.units}) == 4
    assert SavedRoster.objects.get(pk=patrol.pk).roster.units == PATROL.units


def test_a_fill_holds_no_transaction_and_keeps_what_another_tab_saved_meanwhile(
    patrol, monkeypatch
):
    outside, depths, fill = len(connection.atomic_blocks), [], Filler.fill
    operations.change_roster(patrol, limit=500)

    def slow_fill(filler, roster):
        depths.append(len(connection.atomic_blocks))
        if len(depths) == 1:
            naming = edits.name_row(ref(patrol, 0), "Gorman")
            operations.change_roster(SavedRoster.objects.get(), edit=naming)
        return fill(filler, roster)

    monkeypatch.setattr(Filler, "fill", slow_fill)
    operations.fill_roster(patrol, seed=1)

    assert depths == [outside, outside]
    assert patrol.roster.units[0].name == "Gorman"
    assert patrol.force.points > 400


def test_an_account_has_only_so_many_rosters_besides_archived_ones(
    patrol, client, ripley, monkeypatch
):
    monkeypatch.setattr(operations, "MOST_ROSTERS", 1)
    client.force_login(ripley)
    for route in f"/rosters/{patrol.pk}/clone/", "/rosters/new/hunt/marines/":
        assert "Archive one first" in client.post(route, follow=True).text

    operations.change_roster(patrol, archived=True)
    operations.clone_roster(ripley, patrol)

    with pytest.raises(Refused, match="Archive one first"):
        operations.change_roster(patrol, archived=False)


def test_a_form_that_offers_rosters_does_not_read_their_rows(patrol, client, ripley):
    operations.clone_roster(ripley, patrol)
    client.force_login(ripley)

    with CaptureQueriesContext(connection) as queries:
        assert "(copy)" in client.get("/games/new/").text

    lists = [q["sql"] for q in queries if 'NOT "rosters_savedroster"."archived"' in q["sql"]]
    assert lists
    assert not any("contents" in sql for sql in lists)
