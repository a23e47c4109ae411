"""How forms offer the sectors that can be staked."""

from collections.abc import Iterable
from typing import Any

from django import forms

from campaigns.seasons.war import War
from engine.war.maps import Sector

NOTHING = "-"


def sector_choices(war: War, sectors: Iterable[Sector]) -> list[tuple[str, str]]:
    def label(sector: Sector) -> str:
        holder = war.teams.get(war.holders.get(sector.id, ""))
        return f"{sector.name} ({f'held by {holder.name}' if holder else 'empty'})"

    return [(sector.id, label(sector)) for sector in dict.fromkeys(sectors)]


class StakedField(forms.ChoiceField):
    """What a reported game was fought over. It gives the `sector` of a `ReportRequest`."""

    def __init__(self, choices: list[tuple[str, str]], **options: Any) -> None:
        choices = [*choices, (NOTHING, "Nothing: a friendly game")]
        super().__init__(label="Fought over", choices=choices, required=False, **options)
        self.error_messages["invalid_choice"] = "The front has moved. Choose the sector again."

    def clean(self, value: Any) -> str | None:
        choice = super().clean(value)
        return "" if choice == NOTHING else choice or None


def open_sectors(war: War) -> list[Sector]:
    """Every sector that can fall, by name."""
    can_fall = (sector for sector in war.map.sectors if war.control.can_fall(sector.id))
    return sorted(can_fall, key=lambda sector: sector.name)
