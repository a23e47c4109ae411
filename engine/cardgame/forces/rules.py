"""Deck construction, as the shared builder and game set-up use it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random

from msgspec import structs

from engine.cardgame.cards.loading import library
from engine.cardgame.forces import construction
from engine.cardgame.forces.casts import SHIP_PENALTIES, SQUAD_SIZE, rescues_needed
from engine.cardgame.forces.catalogue import MODULE, SCENARIO_ROWS, START, build_catalogue, card_of
from engine.cardgame.forces.muster import Muster, muster, scenarios_of
from engine.cardgame.forces.starters import default_deck
from engine.cardgame.scenarios import TERMS
from engine.core.catalogue import UnitCard
from engine.core.errors import BadSetup
from engine.core.forces import ForceRules
from engine.core.problems import Addition, AddUnit, Meter, Problem, malformed, wrong_options
from engine.core.roster import Roster, RosterUnit


class DeckRules(ForceRules):
    no_limit = "No limit on the deck's size"

    def __init__(self) -> None:
        super().__init__(build_catalogue())

    def position(self, roster: Roster) -> str:
        """Only Aliens can do without a card of their own position."""
        return self.faction(roster) or "aliens"

    def faults(self, roster: Roster, force: Muster, rivals: bool = False) -> Iterator[Problem]:
        yield from wrong_options(self.catalogue, roster, "Options")
        for rule, fault, mend in construction.faults(force, rivals):
            units = (self.catalogue.unit_name(row.unit) for row in roster.units)
            yield Problem(
                rule, fault, mend, tuple(n for n, unit in enumerate(units) if unit in fault)
            )

    def breaches(self, roster: Roster, limit: int) -> Iterator[Problem]:
        if len(scenarios_of(roster)) > 1:
            rows = tuple(n for n, row in enumerate(roster.units) if row.unit in SCENARIO_ROWS)
            yield Problem("Scenario", "A deck is built for one scenario.", "Keep one.", rows)
        yield from self.faults(roster, muster(roster, self.position(roster)))

    def built_for(self, roster: Roster) -> str:
        return muster(roster, self.position(roster)).terms.id

    def blank(self, scenario: str) -> Roster:
        return Roster("cardgame", (RosterUnit(f"for-{scenario}"),))

    def scenario_problems(self, roster: Roster) -> Mapping[str, list[Problem]]:
        if not roster.units or any(malformed(self.catalogue, roster)):
            return {}
        faction = self.position(roster)
        return {
            terms.name: list(self.faults(roster, muster(roster, faction, id)))
            for id, terms in TERMS.items()
            if faction in terms.factions
        }

    def meters(self, roster: Roster, faction: str, limit: int) -> list[Meter]:
        force, cards = muster(roster, faction), library()
        terms = force.terms
        found = [Meter(f"Deck for {terms.name}", len(force.deck), terms.deck_size)]
        if terms.modules:
            found.append(Meter("Module deck", len(set(force.module)), construction.MODULE_SIZE))
        else:
            people = sum(cards[id].kind == "supporting" for id in force.deck)
            found.append(Meter("Locations", len(force.locations), construction.LOCATIONS))
            found.append(Meter("Supporting", people, construction.SUPPORTING))
        if faction == "marines":
            size, most = SQUAD_SIZE, terms.marine_items
            found.append(Meter("Marines", len(force.cast), size, size, "", f"exactly {size}"))
            found.append(Meter("Starting items", len(force.gear), 0, most, "", f"max {most}"))
            if not terms.cooperative:
                rescues = rescues_needed(terms, cards, force.cast)
                found.append(Meter("Rescues", rescues, share_bounds="to win"))
        elif faction == "predators" and not terms.cooperative:
            honour = sum(cards[id].honour for id in force.cast + force.gear)
            honour += SHIP_PENALTIES[force.start[0]]
            found.append(Meter("Honour", honour, share_bounds="to win, if all hunt"))
        return found

    def card(self, row: RosterUnit) -> UnitCard:
        return card_of(row.unit)

    def natural_limit(self, roster: Roster) -> int:
        return 0

    def add(self, roster: Roster, addition: Addition) -> Roster:
        """A new copy goes to the play deck, never onto a row that starts in play. A scenario
        takes the place of the one that was there."""
        if isinstance(addition, AddUnit) and addition.unit in SCENARIO_ROWS:
            cards = (row for row in roster.units if row.unit not in SCENARIO_ROWS)
            return structs.replace(roster, units=(RosterUnit(addition.unit), *cards))
        if isinstance(addition, AddUnit):
            alike = [row for row in roster.units if row.unit == addition.unit]
            if alike and any(alike[-1].options.values()):
                row = RosterUnit(addition.unit, count=addition.copies)
                return structs.replace(roster, units=(*roster.units, row))
        return super().add(roster, addition)

    def _fill(self, roster: Roster, faction: str, limit: int, rng: Random) -> Roster:
        """Top the list up from the default deck, with each card that breaks no further rule."""
        force = muster(roster, faction)
        model = default_deck(force.terms.id, faction)
        if model is None:
            raise BadSetup(f"{force.terms.name} has no place for {faction.title()}.")
        rows = list(roster.units)
        held = Counter((row.unit, *row.options) for row in rows for _ in range(row.count))

        def broken(units: list[RosterUnit]) -> Counter[str]:
            draft = muster(Roster("cardgame", tuple(units)), faction, force.terms.id)
            return Counter(rule for rule, _, _ in construction.faults(draft))

        for row in model.units:
            main = row.unit in library() and library()[row.unit].kind == "main"
            if row.options.get(MODULE) and force.module and not force.marked_module:
                row = structs.replace(row, options={})
            if (main and force.party and force.cast) or (row.options.get(START) and force.places):
                continue
            for count in range(row.count - held[row.unit, *row.options], 0, -1):
                grown = [*rows, structs.replace(row, count=count)]
                squad = len(muster(Roster("cardgame", tuple(grown)), faction).cast)
                if not broken(grown) - broken(rows) and (
                    faction != "marines" or squad <= SQUAD_SIZE
                ):
                    rows = grown
                    break
        filled = structs.replace(roster, units=tuple(rows))
        if problems := self.problems(filled, limit):
            raise BadSetup(
                f"Adding default cards does not make this list legal. {problems[0].text}"
            )
        return filled
