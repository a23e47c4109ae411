import json

import pytest
from django.core.management import CommandError, call_command

from campaigns.accounts.models import User
from campaigns.games.management.commands import simulate
from engine.core.outcome import Outcome
from tests.fixtures.server import run_theseus

SIMULATE = ["simulate", "--system", "highcard", "--scenario", "deal", "--seat", "north=random"]
SOUTH = ["--seat", "south=random"]


def test_adduser_prints_a_token_that_works_as_its_last_line(api, capsys):
    call_command("adduser", "bishop", "--admin")
    token = capsys.readouterr().out.splitlines()[-1]

    me = api().get("/api/v1/me/", headers={"Authorization": f"Token {token}"}).json()

    assert (me["username"], me["owner"]) == ("bishop", True)
    assert not User.objects.get().has_usable_password()


def test_simulate_needs_no_data_folder_and_is_the_same_on_every_core(tmp_path, highcard, capsys):
    arguments = [*SIMULATE, *SOUTH, "--games", "40", "--seed", "7", "--json"]
    tally = json.loads(run_theseus(tmp_path / "data", *arguments, "--jobs", 0).stdout)
    call_command(*arguments)
    again = json.loads(capsys.readouterr().out)

    assert not (tmp_path / "data").exists()
    assert tally | {"seconds": 0} == again | {"seconds": 0}
    # Three tricks cannot tie, and each seat's last card is no choice.
    assert (sum(tally["wins"].values()), tally["draws"], tally["actions"]) == (40, 0, 40 * 4)


def test_simulate_counts_a_shared_win_as_a_draw(highcard, capsys):
    call_command(*SIMULATE, *SOUTH, "--games", "40", "--option", "hand_size=2", "--json")
    tally = json.loads(capsys.readouterr().out)

    assert 0 < tally["draws"] == 40 - sum(tally["wins"].values())


def test_simulate_counts_the_win_of_allies_for_each_and_shows_progress(
    highcard, capsys, monkeypatch
):
    allies = Outcome(("north", "south"), "together", allied=True)
    monkeypatch.setattr(highcard, "outcome", lambda state: allies)
    monkeypatch.setattr(simulate, "SECONDS_BETWEEN_LOGGED_PROGRESS", -1)

    call_command(*SIMULATE, *SOUTH, "--games", "2", "--json")

    output = capsys.readouterr()
    assert json.loads(output.out)["wins"] == {"north": 2, "south": 2}
    assert output.err == "1 of 2 games\n2 of 2 games\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["adduser", "RIPLEY"], "already an account"),
        (["adduser", "bot:random"], "cannot be a name"),
        (["resetlink", "ash"], "no account named 'ash'"),
        (["serve", "--port", "70000"], "from 0 to 65535"),
        (SIMULATE, "takes 2 to 3 seats"),
        ([*SIMULATE, "--seat", "south"], "SEAT=BOT"),
        ([*SIMULATE, "--seat", "south=ash"], "no bot 'ash'"),
        ([*SIMULATE, *SOUTH, "--games", "0"], "at least 1"),
        ([*SIMULATE, *SOUTH, "--turn-limit", "-1"], "turn_limit"),
    ],
)
def test_bad_input_names_its_cause_with_status_2(ripley, highcard, arguments, cause):
    with pytest.raises(CommandError, match=cause) as failure:
        call_command(*arguments)

    assert failure.value.returncode == 2
