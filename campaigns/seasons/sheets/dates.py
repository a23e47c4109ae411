"""Dates as people type them. A sheet has one order of day and month, which is never guessed."""

import re
from collections.abc import Mapping
from datetime import date, datetime, timedelta

from dateutil import parser
from openpyxl.utils.datetime import WINDOWS_EPOCH

from campaigns.base.errors import Refused
from campaigns.rosters.files.drafts import Unreadable
from campaigns.rosters.names import quoted

DAY_FIRST, MONTH_FIRST = "day-first", "month-first"
ORDERS = (DAY_FIRST, MONTH_FIRST)
LONGEST_DATE = 60

_DAY_AND_MONTH = re.compile(r"(\d{1,2})[./ -] ?\d{1,2}(?![\d:])")
_YEAR_FIRST = re.compile(r"\D*\d{4}")
_SERIAL = re.compile(r"[3-6]\d{4}([.,]\d+)?")
"""A spreadsheet's count of days, which a date becomes when its cell loses its format."""


class AmbiguousDates(Refused):
    """Nothing in the sheet says whether the day or the month comes first."""

    def __init__(self, where: str, text: str, readings: Mapping[str, date]) -> None:
        self.choices = {order: f"{day.day} {day:%B %Y}" for order, day in readings.items()}
        self.question = f"{where}: is {quoted(text)} {' or '.join(self.choices.values())}?"
        super().__init__(f"{self.question} Give “dates” as {' or '.join(ORDERS)}.", "dates")


def read_dates(texts: Mapping[str, str], today: date, order: str = "") -> dict[str, date]:
    """Read each row's date. Without an `order`, a date such as 14/01 settles the others."""
    readings = {where: _readings(where, text, today) for where, text in texts.items()}
    shown = {next(iter(each)) for each in readings.values() if len(each) == 1} - {""}
    order = order or (shown.pop() if len(shown) == 1 else "")
    for where, each in readings.items():
        if len(each) > 1 and not order:
            raise AmbiguousDates(where, texts[where], each)
    return {where: each.get(order) or next(iter(each.values())) for where, each in readings.items()}


def _readings(where: str, text: str, today: date) -> dict[str, date]:
    """What `text` can mean, by order. The order is empty for a date that shows none."""
    if _SERIAL.fullmatch(text):
        return {"": WINDOWS_EPOCH.date() + timedelta(days=int(text[:5]))}
    try:
        month_first = _parse(text, False, today)
        # dateutil would also read 2026-01-02 with its day first, which no one means.
        day_first = month_first if _YEAR_FIRST.match(text) else _parse(text, True, today)
    except (ValueError, OverflowError) as fault:
        message = f"{where}: {quoted(text)} is not a date. Write it like {today.isoformat()}."
        raise Unreadable(message) from fault
    if day_first != month_first:
        return {DAY_FIRST: day_first, MONTH_FIRST: month_first}
    numbers = _DAY_AND_MONTH.match(text)
    if numbers is None or day_first.day == day_first.month:
        return {"": day_first}
    return {DAY_FIRST if int(numbers[1]) == day_first.day else MONTH_FIRST: day_first}


def _parse(text: str, dayfirst: bool, today: date) -> date:
    """dateutil fills in what is missing from a default, so two defaults show what that was."""
    if len(text) > LONGEST_DATE:
        raise ValueError("No date is this long.")
    # dateutil takes 14.01 for a number, and 14/01 for a year and a month, unless a year follows.
    bare = re.fullmatch(r"(\d{1,2})[./-](\d{1,2})\.?", text)
    one, other = (
        parser.parse(
            f"{bare[1]}/{bare[2]}/{default.year}" if bare else text,
            default=default,
            dayfirst=dayfirst,
            ignoretz=True,
        ).date()
        for default in (datetime(2000, 1, 1), datetime(2004, 3, 20))
    )
    if (one.month, one.day) != (other.month, other.day):
        raise ValueError("The day or the month is missing.")
    if one.year == other.year:
        return one
    this_year = one.replace(year=today.year)
    return this_year if this_year <= today + timedelta(days=1) else one.replace(year=today.year - 1)
