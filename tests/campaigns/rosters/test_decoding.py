"""From bytes to text."""

import pytest

from campaigns.base.errors import Refused
from campaigns.rosters.files.reading import read_roster
from tests.campaigns.rosters.samples import SHEET

SHORT_SHEETS = [
    ("Søren, 5m³", "Windows-1252"),
    ("Señor Çelik", "windows-1252"),
    ("João", "cp1252"),
    ("Jiří Dvořák", "windows-1250"),
    ("Gęś", "cp1250"),
    ("Żelazna Łódź", "cp1250"),
    ("Иван", "cp1251"),
    ("Müller", "macintosh"),
    ("Żelazna", "utf-8-sig"),
]


def read(name, saved_as, named=""):
    content = SHEET.replace("Renée", f'"{name}"').encode(saved_as)
    return read_roster(content, "hunt", encoding=named)


@pytest.mark.parametrize(("name", "encoding"), SHORT_SHEETS)
def test_a_named_encoding_is_used(name, encoding):
    reading = read(name, encoding, named=encoding)

    assert (reading.force.roster.units[0].name, reading.notes) == (name, [])


@pytest.mark.parametrize("name", ["Søren", "Niño", "Åsa", "João"])
def test_a_tie_goes_to_the_western_encoding_and_the_note_names_both(name):
    sheet = f"name,unit,count,options\n{name},Marine Captain,1,Pulse Rifle\n"

    reading = read_roster(sheet.encode("cp1252"), "hunt")

    assert reading.force.roster.units[0].name == name
    assert "read as Windows-1252 (Western European), though Windows-1250" in reading.notes[0]


def test_a_guess_is_named():
    name = "Šťastný"

    reading = read(name, "cp1250")

    assert reading.force.roster.units[0].name == name
    assert "Windows-1250" in reading.notes[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize(
    "name", ["Søren, 5m³", "💀 ☠️ ★★ ×", "Togo 👩\u200d💻 ✅", "異形", "Чужой", "coding: cp1251 é"]
)
def test_unicode_needs_no_name_and_no_note(name, encoding):
    reading = read(name, encoding)

    assert (reading.force.roster.units[0].name, reading.notes) == (name, [])


@pytest.mark.parametrize(
    ("named", "cause"),
    [
        ("utf-8", "not in UTF-8"),
        ("klingon", "not one of"),
        ("hex", "not one of"),
        ("\0", "not one"),
    ],
)
def test_a_wrong_encoding_is_refused(named, cause):
    with pytest.raises(Refused, match=cause):
        read("Gęś", "cp1250", named)
