"""§2.1, §3.2: sight, Ping! tokens, and what each faction does when it is seen."""

import pytest

from engine.core.shapes import SPECTATOR, Viewer
from engine.hunt.events.figures import Revealed
from engine.hunt.rules.attacks import Shoot
from engine.hunt.rules.doors import OpenDoor
from engine.hunt.rules.movement import Move, Run
from engine.hunt.rules.postures import Hide, Pass, Reveal, SkulkingAdvance
from engine.hunt.rules.repertoire import repertoire
from engine.hunt.rules.reveals import RevealAs, Slip, Spot, StayHidden
from engine.hunt.rules.turn import Refresh
from engine.hunt.system import HUNT
from tests.engine.hunt.scene import Scene

CORNER = "o-o-x-x\n|\no"


@pytest.mark.parametrize(
    ("drawing", "seen"),
    [("o-o-o-o", "A1 B1 C1 D1"), ("o-o#o-o", "A1 B1"), ("o-v-o", "A1"), ("o-o\n  |\n  o", "A1 B1")],
)
def test_sight_runs_straight_and_stops_at_doors_and_vents(drawing, seen):
    assert list(Scene(drawing).state.board.sight("A1")) == seen.split()


def test_opening_a_door_reveals_what_is_behind_it():
    game = Scene("o#o")
    marine, alien = game.put("colonial-marine", "A1"), game.put("stalker", "B1", hidden=True)
    game.act(OpenDoor(marine, "B1"))
    assert game[alien].revealed


def test_a_token_is_seen_as_it_runs_across_a_corridor():
    game = Scene("    o\n    |\no-o-o\n    |\n    o")
    game.put("colonial-marine", "A2")
    alien = game.put("infant-warrior", "C1", hidden=True)
    game.act(Run(alien, ("C2", "C3")))
    assert (game[alien].revealed, game[alien].tile) == (True, "C3")


def test_an_opponent_sees_only_a_tokens_base_size():
    game = Scene("o#o")
    game.put("colonial-marine", "A1")
    game.put("royal-guard", "B1", hidden=True)
    for viewer in (Viewer("marines"), SPECTATOR):
        token = HUNT.view(game.state, viewer).figures[1]
        assert (token.kit, token.size, token.name) == (None, 2, "Alien Ping! #2")


def test_fresh_aliens_on_infested_tiles_may_hide_at_the_cost_of_their_activation():
    game = Scene(CORNER)
    marine = game.put("colonial-marine", "A2")
    hider, shown = game.crowd("stalker", "C1", 2, hidden=True)
    spent = game.put("stalker", "D1", hidden=True, flags={"activated": True})
    game.act(Move(marine, ("A1",)))
    game.do(StayHidden((hider,)))
    game.decline()
    assert (game[hider].hiding, game[hider].activated, game[hider].revealed) == (True, True, False)
    assert game[shown].revealed
    assert game[spent].revealed


def test_a_shot_at_a_hiding_token_reveals_it_at_minus_ten_and_it_stays_in_hide():
    game = Scene(CORNER)
    marine = game.put("colonial-marine", "A1")
    alien = game.put("stalker", "C1", hidden=True, flags={"hiding": True})
    game.act(Shoot(marine, "pulse-rifle", alien), 5)
    assert (game.values("rs"), game[alien].revealed, game[alien].hiding) == ([4], True, True)


def test_hide_lasts_through_pass_and_skulking_advance_but_no_other_action():
    game = Scene(CORNER)
    alien = game.put("stalker", "D1", hidden=True)
    game.act(Hide(alien))
    game.do(Pass(alien))
    game.act(SkulkingAdvance(alien, "C1"))
    assert (game[alien].tile, game[alien].hiding, game[alien].revealed) == ("C1", True, False)
    assert [step.tile for step in game.options_of(alien, SkulkingAdvance)] == ["D1"]
    game.do(Move(alien, ("D1",)))
    assert (game[alien].hiding, game[alien].revealed) == (False, True)


def test_being_engaged_ends_hide():
    game = Scene(CORNER)
    marine = game.put("colonial-marine", "B1")
    alien = game.put("stalker", "C1", hidden=True, flags={"hiding": True})
    game.act(Move(marine, ("C1",)))
    assert (game[alien].hiding, game[alien].revealed) == (False, True)


def test_improved_hide_is_free_for_a_revealed_infant_warrior_on_an_infested_tile():
    game = Scene(CORNER)
    hides = game.put("infant-warrior", "C1")
    others = game.put("infant-warrior", "B1"), game.put("infant-warrior", "C1", hidden=True)
    game.run(Refresh())
    assert (game[hides].hiding, game[hides].activated) == (True, False)
    assert not any(game[id].hiding for id in others)


def test_team_tactics_lets_a_token_be_any_hidden_model_of_its_own_squad():
    game = Scene(CORNER)
    token = game.put("colonial-marine", "A1", hidden=True)
    medic = game.put("marine-medic", "A2", hidden=True)
    game.put("commando", "A2", hidden=True, squad="other")
    game.put("stalker", "B1")
    rifle, flamer = game[token].kit, game[medic].kit
    game.run(Spot())
    assert [option.kit for option in game.offered(RevealAs)] == [rifle, flamer]
    game.do(RevealAs(token, flamer))
    assert (game[token].kit, game[medic].kit, game[medic].revealed) == (flamer, rifle, False)
    assert game.events(Revealed)[0].redact(Viewer("aliens")).swap == ""


def test_pack_hunt_lets_a_token_be_any_hidden_youngblood():
    game = Scene(CORNER)
    token = game.put("blade-youngblood", "A1", hidden=True)
    stick = game.put("stick-youngblood", "A2", hidden=True)
    game.put("predator-hunter", "A2", hidden=True)
    game.act(Reveal(token))
    assert [option.kit for option in game.offered(RevealAs)] == [game[token].kit, game[stick].kit]


def test_a_seasoned_hunter_that_slips_ends_its_move():
    game = Scene("    o\n    |\no-o-o-o\n    |\n    o")
    game.put("colonial-marine", "A2")
    hunter = game.put("predator-hunter", "C3", hidden=True)
    game.act(Run(hunter, ("C2", "C1")))
    game.do(Slip(hunter, "D2"))
    assert game[hunter].tile == "D2"


def test_vocal_mimicry_only_moves_reveals_no_one_and_is_no_casualty():
    game = Scene(CORNER)
    decoy = game.put("vocal-mimicry-token", "A2", hidden=True)
    game.put("predator-hunter", "A2", hidden=True)
    marine = game.put("colonial-marine", "C1", hidden=True)
    assert repertoire(game.state.kit(decoy)) == (Move, Run, Reveal, Pass)
    game.act(Move(decoy, ("A1",)))
    assert decoy not in game.state.figures
    assert (game[marine].revealed, game.state.casualties) == (False, ())


def test_a_token_may_be_revealed_out_of_turn():
    game = Scene("o#o")
    alien = game.put("stalker", "B1", hidden=True)
    game.activate(game.put("colonial-marine", "A1"))
    HUNT.interject(game.table, "aliens", Reveal(alien))
    assert (game[alien].revealed, game.asked) == (True, "marines")
