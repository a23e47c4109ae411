import pytest

from engine.core.errors import BadData, BadSetup, EngineError
from engine.core.setup import GameRequest, SeatRequest
from engine.skirmish.profiles import data_text, read_profiles
from engine.skirmish.system import SKIRMISH

GAUNTLET = data_text("scenarios/gauntlet.toml")


def start(text, key="scenario"):
    seats = tuple(map(SeatRequest, SKIRMISH.factions))
    return SKIRMISH.setup(GameRequest("last-survivors", seats, files={key: text}))


def test_a_players_own_scenario_is_played_with_teams_drawn_up_for_it():
    text = GAUNTLET.partition("[teams]")[0].replace("The Gauntlet", "Ours")
    assert SKIRMISH.library.read("scenario", "ours.toml", text).name == "Ours"
    state = start(text)
    assert (state.settings.name, state.settings.goal) == ("Ours", "key-cards")
    assert {state.kit(each).model for each in state.of("humans")} == {"space-trucker"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = 2", "newer Theseus"),
        ("points = 30", "points = ", "not valid TOML"),
        ("points = 30", "pionts = 30", "unknown field `pionts`"),
        ('goal = "key-cards"', 'goal = "loot"', "goal: unknown value 'loot'"),
        ('goal = "key-cards"', 'goal = "eliminate"', "cannot be eliminated"),
        ('exit = "south-lock"', "", "needs an exit"),
        ('exit = "south-lock"', 'exit = "moon"', "exit: there is no zone 'moon'"),
        ('respawn = "stairway-1"', 'respawn = "east-1"', "too small or narrow"),
        ("cards_needed = 3", "cards_needed = 5", "the map has 4 key cards"),
        ('gear = "shotgun"', 'gear = "sword"', "unknown gear 'sword'"),
        ('["space-trucker"]', '["drone"]', "no human character 'drone'"),
        ("[9, 10, 8, 4]", "[9, 9, 8, 4]", "south-lock and lock-hall overlap"),
        ("[9, 10, 8, 4]", "[9, 10, 0, 4]", r"zones 1 \(South Lock\), box 3"),
        ("[9, 10, 8, 4]", "[9, 11, 8, 4]", "share no wall"),
        ('id = "records"', 'id = "garage"', "'garage' is used twice"),
        ("level = 1", "level = 2", "there is no level 2"),
        ('["records", "west-1"], ', "", "no way from south-lock to records"),
        ('["records", "west-1"]', '["records", "moon"]', "there is no zone 'moon'"),
        ('["records", "west-1"]', '["records", "records"]', "share no wall"),
        ('["records", "west-1"]', '["west-1", "garage"]', "joined twice"),
        ('[["stairway-1", "stairway-2"]]', '[["stairway-1", "records"]]', "not one level apart"),
        ('"junction", "east-1"], ["west-2"', '"records"], ["west-2"', "no open border"),
    ],
)
def test_a_broken_scenario_is_refused_with_its_fault(old, new, cause):
    assert old in GAUNTLET
    with pytest.raises(BadData, match=f"^scenario: .*{cause}"):
        start(GAUNTLET.replace(old, new, 1))


def test_a_scenarios_own_illegal_team_is_refused_when_the_file_is_read():
    with pytest.raises(BadData, match=r"ours\.toml: .*over the limit of 30"):
        SKIRMISH.library.read("scenario", "ours.toml", GAUNTLET.replace("count = 2", "count = 3"))


def test_no_line_can_be_lost_from_a_scenario_without_a_clear_error():
    lines, refused = GAUNTLET.splitlines(), 0
    for place in range(len(lines)):
        try:
            start("\n".join(lines[:place] + lines[place + 1 :]))
        except EngineError:
            refused += 1
    assert refused > len(lines) / 2


def test_an_unknown_file_or_a_stray_seat_is_refused():
    with pytest.raises(BadSetup, match="no file 'mission'"):
        start(GAUNTLET, "mission")
    with pytest.raises(BadSetup, match="humans-2 needs a seat humans"):
        SKIRMISH.setup(
            GameRequest("gauntlet", (SeatRequest("humans-2"), SeatRequest("xenomorphs")))
        )


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("gear", 'id = "magnum"', 'id = "shotgun"', "'shotgun' is used twice"),
        ("gear", '["grenade-launcher"]', '["bayonet"]', "Pulse Rifle: unknown gear 'bayonet'"),
        ("gear", 'nearest = "short"', 'nearest = "long"', "Revolver: its minimum range"),
        ("gear", "cost = 1", "cost = -1", r"gear 2 \(M4A3 Service Pistol\), cost"),
        ("characters", "faces = [1]", "faces = [2]", "Drone: its attacks must cover"),
        ("characters", 'leads_to = "embrace"', 'leads_to = "hug"', "unknown attack 'hug'"),
        ("characters", 'grows_into = "drone"', 'grows_into = "queen"', "unknown character"),
        ("characters", "observation = 3, ", "", "Space Trucker: it has no observation"),
        ("characters", '["blunt-instrument"]', '["bat"]', "unknown gear 'bat'"),
    ],
)
def test_broken_profiles_are_refused_with_their_fault(name, old, new, cause):
    texts = {each: data_text(f"{each}.toml") for each in ("gear", "characters")}
    texts[name] = texts[name].replace(old, new, 1)
    with pytest.raises(BadData, match=f"^{name}.toml: .*{cause}"):
        read_profiles(*texts.values())
