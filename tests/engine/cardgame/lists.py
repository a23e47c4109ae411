"""Default decks, changed by a few lines."""

from msgspec import structs

from engine.cardgame.cards.loading import card_id
from engine.cardgame.forces.starters import default_deck, starters
from engine.core.roster import RosterUnit

default = default_deck


def starter(scenario, id):
    return starters()[scenario, id].roster


def edited(roster, *changes):
    """ "+Name", "+3 Name" or "+Name:option" adds a row, and "-Name" removes the card's rows."""
    rows = list(roster.units)
    for change in changes:
        name, _, option = change[1:].partition(":")
        count, _, rest = name.partition(" ")
        count, name = (int(count), rest) if count.isdecimal() else (1, name)
        if change[0] == "-":
            assert any(row.unit == card_id(name) for row in rows), change
            rows = [row for row in rows if row.unit != card_id(name)]
        else:
            rows.append(
                RosterUnit(card_id(name), count=count, options={option: 1} if option else {})
            )
    return structs.replace(roster, units=tuple(rows))
