"""Sheets as people really save them, and lists as they type them."""

import pytest

from engine.core.roster import Rank
from tests.campaigns.rosters.samples import PATROL, SHEET, read, workbook
from tests.engine.hunt.forces.lists import force, row

LINES = SHEET.splitlines()
SAME_SHEETS = {
    "semicolons": SHEET.replace(",", ";"),
    "tabs": SHEET.replace(",", "\t"),
    "separator line": "sep=;\n" + SHEET.replace(",", ";"),
    "byte-order mark": SHEET.encode("utf-8-sig"),
    "UTF-16": SHEET.encode("utf-16"),
    "UTF-16 without a mark": SHEET.encode("utf-16-be"),
    "decomposed accents": SHEET.replace("é", "e\u0301"),
    "old line ends": SHEET.replace("\n", "\r"),
    "letter case": SHEET.replace("unit,count", "UNIT,Count").replace("Marine", "mARINE"),
    "amount for count": SHEET.replace("count", "Amount"),
    "stray spaces": SHEET.replace(",", " ,\xa0 ").replace("Pulse Rifle", "Pulse  Rifle"),
    "empty rows": "\n,,,\n" + SHEET.replace("\n", "\n,,,\n \n"),
    "column order": "\n".join(",".join(line.split(",")[::-1]) for line in LINES),
    "2.0 for 2": SHEET.replace(",1,", ",1.0,").replace("2 Extra", "2.0 Extra"),
    "decimal commas": SHEET.replace(",", ";").replace(";1;", ";1,00;"),
    "plurals": SHEET.replace("2 Extra Marine", "2x Extra Marines").replace("Gun Squad", "Guns"),
    "an option twice": SHEET.replace("2 Extra Marine", "Extra Marine + Extra Marine"),
    "code fence": f"```csv\n{SHEET}```",
}
NOTED_SHEETS = {
    "Windows-1252": (SHEET.encode("cp1252"), "Windows-1252"),
    "title": ("Club night, week 3\n\n" + SHEET, "Row 1, above the header"),
    "title that says unit": ("Units\n" + SHEET, "Row 1, above the header"),
    "totals row": (SHEET + "Total,,3,", "Row 5 was skipped as a total"),
    "total in the unit column": (SHEET + ",TOTAL POINTS,224,", "Row 5 was skipped as a total"),
    "total with its limit": (SHEET + ",Total (max 250),224,", "Row 5 was skipped as a total"),
    "bare total": (SHEET + ",,3,", "Row 5 was skipped as a total"),
    "extra column": ("\n".join(f"{line},painted" for line in LINES), "“painted”"),
    "second header": (SHEET + LINES[0], "a second header"),
    "remark": (SHEET + "Bring dice,,,", "“Bring dice”"),
}


@pytest.mark.parametrize("variant", SAME_SHEETS)
def test_an_ordinary_variant_reads_the_same(variant):
    reading = read(SAME_SHEETS[variant])

    assert (reading.force.roster, reading.notes) == (PATROL, [])


@pytest.mark.parametrize("variant", NOTED_SHEETS)
def test_what_is_skipped_or_guessed_is_noted(variant):
    content, note = NOTED_SHEETS[variant]

    reading = read(content)

    assert reading.force.roster == PATROL
    assert len(reading.notes) == 1
    assert note in reading.notes[0]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Alien Queen,", "queen"),
        ("Evolved Alien Warriors,", "evolved-warrior"),
        ("Wayland-Yutani Commandos Squad,", "commando-squad"),
        ("W/Y Captain,M41AE2 Heavy Pulse Rifle", "weyland-yutani-captain: heavy-pulse-rifle"),
        ("Marine Major,Pulse Rifle and Grenade Launcher", "marine-major: pulse-rifle"),
        ("Predator Warrior,Smart Disc", "predator-warrior: smart-disc"),
        ("Predator Warrior Elder,Relic Combi - Stick", "warrior-elder: relic-combi-stick"),
        ("Hellhound Hunt Pack,Extra Hellhounds x4", "hellhound-pack: 4 extra-hellhound"),
    ],
)
def test_the_rulebook_s_own_names_are_known(written, meant):
    assert read(f"unit,options\n{written}").force.roster == force(meant)


def test_a_squad_called_total_is_still_a_squad():
    assert read("name,unit\nTotal,Dutch").force.roster == force(row("dutch", name="Total"))


def test_a_hive_takes_its_levels_from_its_rows():
    roster = read("unit,level,bonus\nCrusher,3,+1 cc\nStalker,1,").force.roster

    assert roster.ranks == {"large": Rank(3, "CC")}


def test_a_file_s_own_points_never_count():
    reading = read("unit,points\nDutch,60")

    assert reading.force.points == 71
    assert "says 60 points" in reading.notes[0]


def test_a_workbook_is_read_from_the_sheet_that_has_the_header():
    rows = [["Week 3"], [], ["Unit", "Count", "Name"], ["Stalkers", 5.0, "=1+1"], ["Total", "=B4"]]

    reading = read(workbook(Cover=[["Our club"]], Hive=rows))

    assert reading.force.roster == force(row("5 stalker", name="=1+1"))
    assert "The sheet “Cover” was not read." in reading.notes


def test_a_list_typed_in_a_chat_is_read():
    typed = """Friday's lot
    - Marine Captain “Renée” with Serrated Combat Knife, Pulse Rifle
    1x colonial marines squad "First Section" (2 extra marines, 151 pts)
    Sentry Gun Squad x1: Extra Sentry Gun
    Total: 224/300
    """

    listed = read(typed).force

    assert (listed.roster.units, listed.roster.name) == (PATROL.units, "Friday's lot")
    assert listed.limit == 300


@pytest.mark.parametrize(
    ("rows", "limit"),
    [("Colonial Marines Squad,1", 0), ("Dutch,1", 250), ("Commando Squad,2", 336)],
)
def test_a_file_with_no_limit_gets_one_that_fits(rows, limit):
    assert read(f"unit,count\n{rows}").force.limit == limit
