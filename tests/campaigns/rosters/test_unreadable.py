"""A file that cannot be read is refused with its cause."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.base.errors import Refused
from campaigns.rosters.files.writing import write_roster
from tests.campaigns.rosters.samples import PATROL, SHEET, judged, read, unzipped, workbook, zipped

ENTITIES = '<!DOCTYPE roster [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><roster name="&b;"/>'
OTHER_GAME = '<roster gameSystemId="28ec" gameSystemName="Star Fleets"/>'
BOOK = unzipped(workbook(Roster=[["unit"], ["Dutch"]]))
BOOK_SHEET = "xl/worksheets/sheet1.xml"
CASES = {
    "unknown unit": (
        "unit\n\nStalker\nPredalein",
        "Row 4: There is no unit “Predalein”. The nearest is “Predalien”.",
    ),
    "unknown first line": ("Predalein\n9 Infant Warriors", "Line 1: There is no unit"),
    "unknown option": ("unit,options\nMarine Major,Shotgnu", "The nearest is “Shotgun”"),
    "no unit": ("unit,count,options\n,1,Knife\nDutch", "Row 2: It names no unit"),
    "fraction": ("unit,count\nStalker,2.5", "The count must be a whole number"),
    "ambiguous number": ("unit,count\nStalker,1.000", "not “1.000”"),
    "no copies": ("unit,count\nStalker,0", "from 1 up"),
    "not a number": ("unit,level\nDutch,NaN", "The level must be a whole number"),
    "unknown bonus": ("unit,bonus\nDutch,St", "CC or RS"),
    "long name": ("unit,name\nDutch," + "x" * 101, "longer than 100"),
    "options spilt by a comma": ("unit,options\nMarine Major,Knife,Shotgun", "Join options with"),
    "open quotation mark": ('unit,name\nDutch,"Major\nLynn,Kurosawa', "never closed"),
    "a column twice": ("unit,count,count\nStalker,1,2", "Two columns"),
    "header only": ("unit,count\n", "no units"),
    "empty": (" \n", "empty"),
    "many rows": ("unit\n" + "Stalker\n" * 201, "200 at most"),
    "large": ("x" * 1_000_001, "larger than 1 MB"),
    "zip bomb": (zipped({"a.ros": bytes(6_000_000)}), "unpacks to more than 5 MB"),
    "damaged zip": (zipped({"a.ros": OTHER_GAME})[:50], "damaged"),
    "other archive": (zipped({"content.xml": ""}), "neither an XLSX"),
    "entities": (ENTITIES, "entities"),
    "zipped entities": (zipped({"a.ros": ENTITIES.encode("utf-16")}), "entities"),
    "entities in a workbook": (zipped(BOOK | {BOOK_SHEET: ENTITIES}), "entities"),
    "UTF-16 entities in a workbook": (
        zipped(BOOK | {BOOK_SHEET: ENTITIES.encode("utf-16")}),
        "damaged",
    ),
    "far cell": (workbook(Roster=[["unit"], ["Dutch"], {"CA": "Lynn"}]), "beyond column BZ"),
    "workbook with no header": (workbook(Roster=[["Dutch"]]), "column called “unit”"),
    "another game's .rosz": (zipped({"a.ros": OTHER_GAME}), "another game, “Star Fleets”"),
    "another game's JSON": ('{"system": "chess", "units": []}', "another game, “chess”"),
    "another game's sheet": ("unit,game system\nRook,Chess", "another game, “Chess”"),
    "newer JSON": ('{"version": 2, "units": []}', "newer Theseus"),
    "deep JSON": ('{"units":' + "[" * 100_000, "not valid JSON"),
    "other JSON": ('{"units": 3}', "not a Theseus roster"),
    "PDF": (b"%PDF-1.7", "A PDF cannot be imported"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + b"\xff" * 40, "neither a spreadsheet nor text"),
}


@pytest.mark.parametrize("case", CASES)
def test_the_refusal_names_the_cause(case):
    content, cause = CASES[case]

    with pytest.raises(Refused, match=re.escape(cause)):
        read(content)


def test_every_faulty_row_is_named_at_once():
    with pytest.raises(Refused, match=r"(?s)Row 2.*Queen.*Row 4.*Crusher"):
        read("unit\nQeen\nStalker\nCruser")


def test_a_csv_file_without_its_header_says_so():
    with pytest.raises(Refused, match="column called “unit”"):
        read(SHEET.partition("\n")[2], "patrol.csv")


@pytest.mark.parametrize("kind", ["csv", "txt", "json", "rosz", "ros", "xlsx"])
@settings(max_examples=40, deadline=None, derandomize=True)
@given(at=st.floats(0, 1), cut=st.integers(0, 9), junk=st.binary(max_size=6))
def test_a_damaged_file_is_read_or_refused_and_never_crashes(kind, at, cut, junk):
    content = write_roster(judged(PATROL), "rosz" if kind == "ros" else kind)
    if kind == "ros":
        content = unzipped(content)["roster.ros"]
    place = int(at * len(content))

    try:
        outcome = read(content[:place] + junk + content[place + cut :]).force.roster.system
    except Refused as refusal:
        outcome = str(refusal)

    assert outcome
