"""`theseus roster check`, on lists whose prices were added up from §10.1."""

import json

import pytest
from django.core.management import CommandError, call_command

CAPTAIN = "Marine Captain,1,Knife + Pulse Rifle"
SQUAD = "Colonial Marines Squad,1,"
CASES = [
    (200, 166, None, [CAPTAIN, SQUAD]),
    (
        250,
        243,
        None,
        [
            "Marine Captain,1,Serrated Combat Knife + Pulse Rifle",
            f"{SQUAD}Extra Marine + Sergeant",
            "Sentry Gun Squad,1,Extra Sentry Gun",
        ],
    ),
    (
        400,
        398,
        None,
        ["Dutch", "Lynn", "Marine Major,1,Knife + Shotgun", "Commando Squad,1,Extra Commando"],
    ),
    (300, 232, "Sentry Guns", ["Lynn", "Commando Squad", "Sentry Gun Squad"]),
    (300, 229, "Composite Machete", ["Marine Captain,2,Composite Machete + Pulse Rifle", SQUAD]),
    (
        250,
        250,
        None,
        ["Predalien", "Infant Warrior,9", "Stalker,5", "Facehugger,3", "Alien Warrior,2"],
    ),
    (340, 340, None, ["Queen", "Praetorian", "Infant Warrior,17"]),
    (250, 168, "Stalkers", ["Evolved Warrior", "Infant Warrior,9", "Stalker,6"]),
    (350, 318, "25%", ["Predalien", "Infant Warrior,16", "Crusher"]),
    (
        250,
        248,
        None,
        [
            "Warrior Elder,1,Relic Smart-Disc",
            "Predator Warrior,1,Combi-Stick",
            "Predator Hunter",
            "Hellhound Pack,1,4 Extra Hellhound",
            "Vocal Mimicry Token,3",
        ],
    ),
    (
        200,
        190,
        None,
        ["Berserker Elder,1,Plasma Cannon + Self-Destruct Device", "Predator Berserker"],
    ),
    (
        250,
        202,
        "needs a Warrior Elder",
        ["Hunter Elder,1,Wrist Blade + Plasma Caster", "Predator Warrior,2,Smart-Disc"],
    ),
    (
        250,
        256,
        "over the limit",
        [
            "Warrior Elder,1,Combi-Stick + Wrist Dart",
            "Youngblood Pack,1,Extra Blade Youngblood + Extra Stick Youngblood",
            "Predator Berserker",
        ],
    ),
    (250, 172, "one faction", [CAPTAIN, SQUAD, "Stalker"]),
    (250, 177, "cannot take Plasma Caster", [CAPTAIN, f"{SQUAD}Plasma Caster"]),
]


@pytest.fixture
def sheet(tmp_path):
    def write(name, *rows):
        (tmp_path / name).write_text("\n".join(["unit,count,options", *rows]))
        return str(tmp_path / name)

    return write


def check(*arguments):
    try:
        call_command("roster", "check", *map(str, arguments))
    except SystemExit as stop:
        return stop.code
    return 0


@pytest.mark.parametrize(("limit", "points", "fault", "rows"), CASES)
def test_points_and_verdict(sheet, capsys, limit, points, fault, rows):
    file = sheet("list.csv", *rows)

    status = check(file, "--limit", limit, "--json")

    verdict = json.loads(capsys.readouterr().out)
    assert (verdict["file"], verdict["points"], verdict["legal"]) == (file, points, not fault)
    assert [fault in problem for problem in verdict["problems"]] == ([True] if fault else [])
    assert status == (1 if fault else 0)


def test_an_unreadable_file_gives_status_2_and_the_others_are_still_checked(sheet, capsys):
    files = sheet("typo.csv", "Duch"), "missing.csv", sheet("lone.csv", "Dutch")

    status = check(*files, "--json")

    output = capsys.readouterr()
    assert status == 2
    assert [json.loads(line)["points"] for line in output.out.splitlines()] == [None, None, 71]
    assert "Row 2: There is no unit “Duch”" in output.err
    assert "missing.csv: It cannot be opened" in output.err


def test_without_json_it_speaks_plainly(sheet, capsys):
    assert check(sheet("patrol.csv", CAPTAIN, SQUAD), "--limit", 160) == 1
    assert "patrol.csv: 166 / 160 points, not legal\n  Points limit:" in capsys.readouterr().out


@pytest.mark.parametrize("flags", [["--system", "chess"], ["--limit", "-1"]])
def test_a_bad_flag_is_bad_input(sheet, flags):
    with pytest.raises(CommandError) as refusal:
        check(sheet("lone.csv", "Dutch"), *flags)

    assert refusal.value.returncode == 2
