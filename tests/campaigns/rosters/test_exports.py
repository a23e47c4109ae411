import csv
import io
from pathlib import Path

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from lxml import etree
from msgspec.structs import replace
from pypdf import PdfReader

from campaigns.base.errors import Refused
from campaigns.rosters.files.writing import write_roster
from campaigns.rosters.names import one_line
from engine.core.roster import Rank, Roster, RosterUnit
from tests.campaigns.rosters.samples import PATROL, judged, read, unzipped
from tests.engine.hunt.forces.lists import RULES, force, row

SCHEMA = etree.XMLSchema(file=Path(__file__).parent / "battlescribe" / "Roster.xsd")
AWKWARD = [
    "=1+1",
    "'=x",
    "@a",
    "-",
    "<b>&amp;",
    '"a", b;c',
    "Total",
    "a,unit,b",
    "#N/A",
    "[1] (2): 3",
]
AWKWARD += ["007", "sep=", "_x0041_", "#panic()", "Żelazna", "Λόχος", "```", "“a” with b x2"]

names = st.one_of(st.just(""), st.sampled_from(AWKWARD), st.text(max_size=20).map(one_line))
ranks = st.builds(Rank, st.integers(1, 4), st.sampled_from(["", "CC", "RS"]))
rows = st.builds(
    RosterUnit,
    unit=st.sampled_from(list(RULES.catalogue.entries)),
    name=names,
    count=st.integers(1, 200),
    options=st.dictionaries(
        st.sampled_from(list(RULES.catalogue.options)), st.integers(1, 6), max_size=3
    ),
    level=st.integers(1, 4),
    frags=st.integers(0, 999),
    bonus=st.sampled_from(["", "CC", "RS"]),
)
rosters = st.builds(
    Roster,
    st.just("hunt"),
    st.lists(rows, max_size=5).map(tuple),
    names,
    st.dictionaries(st.sampled_from(["small", "medium", "large"]), ranks),
).map(RULES.with_force_ranks)


def pages_of(roster, paper="a4", limit=700):
    return PdfReader(io.BytesIO(write_roster(judged(roster, limit), "pdf", paper))).pages


@pytest.mark.parametrize("kind", ["csv", "xlsx", "txt", "json", "rosz"])
@settings(max_examples=40, deadline=None, derandomize=True)
@given(roster=rosters, limit=st.integers(0, 100_000))
@example(roster=force(*(row("dutch", name=name) for name in AWKWARD), name="a,unit,b"), limit=0)
@example(roster=force(name="\U00018e91"), limit=0)
def test_export_then_import_loses_nothing_even_of_an_illegal_draft(kind, roster, limit):
    reading = read(write_roster(judged(roster, limit), kind))

    assert (reading.force.roster, reading.force.limit, reading.notes) == (roster, limit, [])


@settings(max_examples=25, deadline=None, derandomize=True)
@given(roster=rosters)
def test_a_rosz_is_valid_and_its_costs_add_up_to_the_total(roster):
    [xml] = unzipped(write_roster(judged(roster), "rosz")).values()
    root = etree.fromstring(xml)

    SCHEMA.assertValid(root)
    costs = [int(cost.get("value")) for cost in root.iterfind(".//{*}selection/{*}costs/{*}cost")]
    assert sum(costs) == int(root.find("{*}costs/{*}cost").get("value")) == RULES.points(roster)
    ids = root.xpath("//@id")
    assert len(ids) == len(set(ids))


def test_a_plain_ros_that_another_program_has_rearranged_is_read():
    xml = """<roster name="Hunt" gameSystemId="theseus-hunt" generatedBy="another program">
      <forces><force><selections><selection name="Hellhound Pack" number="2" from="entry">
        <costs/><selections><selection name="Extra Hellhound" number="6"/></selections>
      </selection></selections></force></forces><costs/></roster>"""

    assert read(xml).force.roster == force("2 hellhound-pack: 3 extra-hellhound", name="Hunt")


def test_a_name_never_becomes_a_formula():
    listed = judged(force(row("dutch", name="=1+1"), name="@SUM(A1)"))

    [cells] = csv.DictReader(io.StringIO(write_roster(listed, "csv").decode("utf-8-sig")))
    sheet = openpyxl.load_workbook(io.BytesIO(write_roster(listed, "xlsx"))).active

    assert (cells["name"], cells["roster name"]) == ("'=1+1", "'@SUM(A1)")
    assert (sheet["A2"].value, sheet["A2"].data_type) == ("=1+1", "s")


def test_text_for_chat():
    veterans = replace(PATROL.units[1], level=2, bonus="RS", frags=3)

    lines = write_roster(judged(force(veterans, name="Patrol")), "txt").decode().splitlines()

    assert lines[0::2] == [
        "Force: Patrol",
        "Points: 151 / 250",
        '1 x Colonial Marines Squad "First Section": 2 Extra Marine '
        "[level 2, +1 RS, 3 frags, 151 pts]",
    ]


def test_names_print_as_they_are_written():
    written = ["Żelazna Łódź", "Λόχος Άλφα", "=1+1", "<b>", "#panic() *x* $y$"]

    pages = pages_of(force(*(row("dutch", name=name) for name in written)))

    summary = pages[0].extract_text()
    assert [name for name in written if name not in summary] == []
    assert "cannot be fielded" in summary


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_wordiest_card_is_never_split_between_pages(paper, size):
    name = "Wordy " * 16
    squad = row("3 colonial-marines-squad: 3 extra-marine, sergeant", name=name, level=4, frags=9)

    pages = pages_of(force("lynn", squad), paper)

    texts = [page.extract_text() for page in pages]
    assert {(round(p.mediabox.width), round(p.mediabox.height)) for p in pages} == {size}
    heads = [text.count("Troops · 208 points") for text in texts]
    assert heads == [text.count("Frags 9") for text in texts]
    assert sum(heads) == 3
    assert "Point Blank Shot" in texts[-1]


def test_every_unit_prints_and_so_does_an_empty_list():
    everything = force(*RULES.catalogue.entries)

    text = "".join(page.extract_text() for page in pages_of(everything))

    assert text.count("Wounds") == len(everything.units)
    assert "no units" in pages_of(force())[0].extract_text()


@pytest.mark.parametrize("kind", ["csv", "xlsx", "txt", "json", "rosz"])
def test_the_largest_roster_that_exports_also_imports(kind):
    options = dict.fromkeys(RULES.catalogue.options, 200)
    squad = RosterUnit("colonial-marines-squad", name="👽" * 100, count=200, options=options)
    roster = Roster("hunt", (squad,) * 200, "Everyone")

    assert read(write_roster(judged(roster, 700), kind)).force.roster == roster


def test_a_pdf_that_takes_too_long_is_stopped_with_the_cause(monkeypatch):
    monkeypatch.setattr("campaigns.base.typesetting.MOST_SECONDS", 0)

    with pytest.raises(Refused, match="took too long"):
        write_roster(judged(PATROL, 250), "pdf")
