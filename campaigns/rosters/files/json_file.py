"""A roster as JSON, for other programs."""

import json
from typing import Any

import msgspec

from campaigns.rosters.files.decoding import is_read_back
from campaigns.rosters.files.drafts import Draft, DraftRow, Unreadable, ranks_text
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.names import quoted
from engine.core.roster import Rank
from engine.core.wording import listed

FORMAT = "theseus-roster"
VERSION = 1

Number = int | float | str | None


class _Row(msgspec.Struct):
    unit: str
    name: str | None = None
    count: Number = None
    options: dict[str, Number] | list[str] | str | None = None
    level: Number = None
    frags: Number = None
    bonus: str | None = None
    points: Number = None


class _File(msgspec.Struct):
    units: list[_Row]
    format: str = FORMAT
    version: float = VERSION
    system: str = ""
    faction: str = ""
    catalogue: str = ""
    name: str | None = None
    limit: Number = None
    points: Number = None
    ranks: dict[str, Rank] = {}


def write(force: ForceList) -> bytes:
    roster = force.roster
    document = {
        "format": FORMAT,
        "version": VERSION,
        "system": roster.system,
        "faction": force.faction,
        "catalogue": force.catalogue.version,
        "name": roster.name,
        "limit": force.limit,
        "points": force.points,
        "ranks": {key: msgspec.structs.asdict(rank) for key, rank in roster.ranks.items()},
        "units": units_of(force),
    }
    content = msgspec.json.format(msgspec.json.encode(document)) + b"\n"
    return content if is_read_back(content) else f"{json.dumps(document, indent=2)}\n".encode()


def units_of(force: ForceList) -> list[dict[str, Any]]:
    return [
        {field: getattr(row, field) for field in _Row.__struct_fields__ if field != "points"}
        | {"points": force.catalogue.cost(row)}
        for row in force.roster.units
    ]


def read(text: str) -> Draft:
    try:
        data = msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as fault:
        raise Unreadable(f"It is not valid JSON: {fault}.") from fault
    return draft_of(data)


def draft_of(data: Any) -> Draft:
    if isinstance(data, dict):
        _check_origin(data)
    try:
        file = msgspec.convert(data, _File, strict=False)
    except msgspec.ValidationError as fault:
        raise Unreadable(f"It is JSON, but not a Theseus roster: {fault}.") from fault
    draft = Draft(
        rows=[_draft_row(f"Unit {number}", row) for number, row in enumerate(file.units, 1)],
        name=file.name or "",
        game=file.system,
        faction=file.faction,
        limit=_text(file.limit),
        version=file.catalogue,
        ranks=ranks_text(file.ranks),
    )
    others = [key for key in data if key not in _File.__struct_fields__]
    others += [key for row in data["units"] for key in row if key not in _Row.__struct_fields__]
    if others:
        draft.notes.append(f"These fields were not read: {listed(map(quoted, others[:20]))}.")
    return draft


def _check_origin(data: dict[str, Any]) -> None:
    if isinstance(foreign := data.get("roster"), dict) and "gameSystemName" in foreign:
        raise Unreadable(
            f"This is a roster of another game, {quoted(str(foreign['gameSystemName']))}."
        )
    if data.get("format", FORMAT) != FORMAT:
        raise Unreadable(f"It is a {quoted(str(data['format']))} file, not a roster.")
    if isinstance(version := data.get("version"), int | float) and version > VERSION:
        raise Unreadable(f"It is of format version {version}, from a newer Theseus than this one.")


def _draft_row(where: str, row: _Row) -> DraftRow:
    options = row.options or ""
    if isinstance(options, dict):
        options = [f"{number} {option}" for option, number in options.items()]
    return DraftRow(
        where,
        unit=row.unit,
        name=row.name or "",
        count=_text(row.count),
        options=options if isinstance(options, str) else "+".join(options),
        level=_text(row.level),
        frags=_text(row.frags),
        bonus=row.bonus or "",
        points=_text(row.points),
    )


def _text(number: Number) -> str:
    return "" if number is None else str(number)
