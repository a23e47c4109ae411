"""A roster in BattleScribe's format: written strictly to its schema, and read leniently.

A selection's number and cost cover every copy of its parent, and its cost leaves out its
children, so that a roster's total is the plain sum of all its costs.
"""

import io
import zipfile
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, ParseError, SubElement, indent, tostring

from defusedxml import DefusedXmlException, ElementTree

from campaigns.rosters.files.decoding import NO_ENTITIES, is_read_back
from campaigns.rosters.files.drafts import (
    Draft,
    DraftRow,
    Unreadable,
    experience_text,
    ranks_text,
    read_experience,
    whole_number,
)
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.names import quoted
from engine.core.problems import MOST_ROWS
from engine.core.roster import RosterUnit

NAMESPACE = "http://www.battlescribe.net/schema/rosterSchema"
MOST_SELECTIONS = 6_000
"""This is above what an export can hold: `MOST_ROWS` units, each with every option of its game."""
OURS = "theseus-"
_MODEL = f"{OURS}model-"
"""It marks a selection that only shows a squad's models to other programs, and costs nothing."""
_RANKS, _CATALOGUE = "Ranks: ", "Catalogue: "


def write(force: ForceList) -> bytes:
    catalogue, roster = force.catalogue, force.roster
    root = Element(
        "roster",
        xmlns=NAMESPACE,
        id="roster",
        name=roster.name,
        battleScribeVersion="2.03",
        gameSystemId=OURS + catalogue.system,
        gameSystemName=catalogue.game,
        gameSystemRevision="1",
    )
    _cost(root, "cost", force.points)
    _cost(root, "costLimit", force.limit)
    faction = force.faction or "force"
    army = _entry(
        SubElement(root, "forces"), "force", "force", faction, force.faction_name or "Force"
    )
    army.attrib.update(catalogueId=f"{OURS}{catalogue.system}-{faction}", catalogueRevision="1")
    army.set("catalogueName", force.faction_name or catalogue.game)
    selections = SubElement(army, "selections")
    for number, row in enumerate(roster.units, 1):
        _write_row(force, selections, f"unit-{number}", row)
    ranks = f"\n{_RANKS}{ranks_text(roster.ranks)}" if roster.ranks else ""
    SubElement(root, "customNotes").text = f"{_CATALOGUE}{catalogue.version}{ranks}"
    indent(root)
    xml = tostring(root, "utf-8", xml_declaration=True)
    if not is_read_back(xml):
        xml = xml.decode().encode("ascii", "xmlcharrefreplace")
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("roster.ros", xml)
    return content.getvalue()


def _write_row(force: ForceList, parent: Element, id: str, row: RosterUnit) -> None:
    catalogue = force.catalogue
    unit = _entry(parent, "selection", id, row.unit, catalogue.unit_name(row.unit))
    unit.attrib.update(number=str(row.count), type="unit")
    if row.name:
        unit.set("customName", row.name)
    if experience := experience_text(row.level, row.bonus, row.frags):
        SubElement(unit, "customNotes").text = experience
    _write_card(force, unit, id, row)
    options = SubElement(unit, "selections")
    for model in force.rules.card(row).models:
        slug = _slug(model.name)
        models = _entry(options, "selection", f"{id}-model-{slug}", _MODEL + slug, model.name)
        models.attrib.update(number=str(model.count * row.count), type="model")
        profiles = SubElement(models, "profiles")
        _profile(profiles, f"{id}-model", "Unit", model.name, catalogue.stat_headings, model.stats)
    for option, each in row.options.items():
        chosen = _entry(
            options, "selection", f"{id}-{option}", option, catalogue.option_name(option)
        )
        chosen.attrib.update(number=str(each * row.count), type="upgrade")
        _cost(chosen, "cost", each * row.count * catalogue.option_price(row.unit, option))
    _cost(unit, "cost", row.count * catalogue.unit_price(row.unit))
    if entry := catalogue.entries.get(row.unit):
        categories, name = SubElement(unit, "categories"), entry.category
        _entry(categories, "category", f"{id}-category", _slug(name), name).set("primary", "true")


def _write_card(force: ForceList, unit: Element, id: str, row: RosterUnit) -> None:
    card, catalogue = force.rules.card(row), force.catalogue
    rules = SubElement(unit, "rules")
    for name, text in card.skills.items():
        rule = SubElement(rules, "rule", id=f"{id}-rule-{_slug(name)}", name=name, hidden="false")
        SubElement(rule, "description").text = text
    profiles = SubElement(unit, "profiles")
    for model in card.models:
        _profile(profiles, id, "Unit", model.name, catalogue.stat_headings, model.stats)
    for weapon in card.weapons:
        _profile(profiles, id, "Weapon", weapon.name, catalogue.weapon_headings, weapon.stats)


def _profile(
    parent: Element, id: str, kind: str, name: str, headings: Sequence[str], values: Sequence[str]
) -> None:
    profile = SubElement(parent, "profile", id=_slug(f"{id} {kind} {name}"), name=name)
    profile.attrib.update(hidden="false", typeId=_slug(kind), typeName=kind)
    characteristics = SubElement(profile, "characteristics")
    for heading, value in zip(headings, values, strict=True):
        type_id = _slug(f"{kind} {heading}")
        SubElement(characteristics, "characteristic", name=heading, typeId=type_id).text = value


def _entry(parent: Element, tag: str, id: str, entry: str, name: str) -> Element:
    return SubElement(parent, tag, id=id, name=name, entryId=entry)


def _cost(parent: Element, tag: str, points: int) -> None:
    SubElement(SubElement(parent, f"{tag}s"), tag, name="pts", typeId="points", value=str(points))


def _slug(name: str) -> str:
    return name.lower().replace(" ", "-")


def read(text: str) -> Draft:
    try:
        root = ElementTree.fromstring(text, forbid_dtd=True)
    except DefusedXmlException as fault:
        raise Unreadable(NO_ENTITIES) from fault
    except (ParseError, ValueError) as fault:
        raise Unreadable(f"It is not valid XML: {fault}.") from fault
    if root.tag.rpartition("}")[2] != "roster":
        raise Unreadable("It is XML, but not a BattleScribe roster.")
    system = root.get("gameSystemId", "")
    game = (
        system.removeprefix(OURS) if system.startswith(OURS) else root.get("gameSystemName", system)
    )
    draft = Draft(name=root.get("name", ""), game=game)
    if (army := root.find("{*}forces/{*}force")) is not None:
        draft.faction = army.get("catalogueName", "")
    limit = root.find("{*}costLimits/{*}costLimit")
    if limit is not None and not limit.get("value", "").startswith("-"):
        draft.limit = limit.get("value", "")
    for line in filter(None, map(str.strip, root.findtext("{*}customNotes", "").splitlines())):
        if line.startswith(_RANKS):
            draft.ranks = line.removeprefix(_RANKS)
        elif line.startswith(_CATALOGUE):
            draft.version = line.removeprefix(_CATALOGUE)
        else:
            draft.notes.append(f"The note {quoted(line)} was not kept.")
    for number, selection in enumerate(_units(root), 1):
        row = DraftRow(f"Selection {number}", selection.get("name", ""))
        row.name, row.count = selection.get("customName", ""), selection.get("number", "")
        if others := read_experience(selection.findtext("{*}customNotes", ""), row):
            draft.notes.append(f"{row.where}: the note {quoted(', '.join(others))} was not kept.")
        row.options = "+".join(_options(selection, row))
        draft.rows.append(row)
    return draft


def _units(root: Element) -> list[Element]:
    units = root.findall(".//{*}force/{*}selections/{*}selection")
    if len(units) > MOST_ROWS or len(root.findall(".//{*}selection")) > MOST_SELECTIONS:
        raise Unreadable(f"It has more than {MOST_ROWS} units, or {MOST_SELECTIONS:,} selections.")
    return units


def _options(selection: Element, row: DraftRow) -> Iterator[str]:
    copies = whole_number(row.count, f"{row.where}: The number", 1, least=1)
    for option in selection.iterfind(".//{*}selection"):
        if option.get("entryId", "").startswith(_MODEL):
            continue
        name = option.get("name", "")
        total = whole_number(
            option.get("number", ""), f"{row.where}: The number of an option", copies
        )
        yield f"{total / copies:.10g} {name}"
