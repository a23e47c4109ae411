"""Sheets and rosters that several test files use."""

import io
import zipfile

import openpyxl

from campaigns.rosters.files.reading import read_roster
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.systems import rules_of
from tests.engine.hunt.forces.lists import force, row

SHEET = """\
name,unit,count,options
Renée,Marine Captain,1,Serrated Combat Knife + Pulse Rifle
First Section,Colonial Marines Squad,1,2 Extra Marine
,Sentry Gun Squad,1,Extra Sentry Gun
"""
PATROL = force(
    row("marine-captain: serrated-combat-knife, pulse-rifle", name="Renée"),
    row("colonial-marines-squad: 2 extra-marine", name="First Section"),
    "sentry-gun-squad: extra-sentry-gun",
)
PATROL_POINTS = 48 + 2 + 5 + 113 + 2 * 19 + 2 * 9


def judged(roster, limit=250):
    return ForceList(rules_of("hunt"), roster, limit)


def read(content, filename=""):
    data = content.encode() if isinstance(content, str) else content
    return read_roster(data, "hunt", filename=filename)


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for cells in rows:
            sheet.append(cells)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
