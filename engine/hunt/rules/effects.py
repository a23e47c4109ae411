"""What Strategy and Environmental cards do (§2.5)."""

from collections.abc import Sequence

from engine.hunt.base import Answer, Decline, HuntChoice, HuntStep, HuntTable
from engine.hunt.board import door_between
from engine.hunt.cards.loading import ENVIRONMENT
from engine.hunt.cards.shapes import Card, Effect
from engine.hunt.cards.wording import ONE_ATTACK
from engine.hunt.checks import Check, Modifier
from engine.hunt.corrections.cards import carrying_out
from engine.hunt.events.cards import CardDiscarded, EnvironmentDrawn
from engine.hunt.events.combat import Boosted, WoundRegained
from engine.hunt.events.figures import Hid, HideLost
from engine.hunt.events.ship import DoorOpened, TileInfested
from engine.hunt.events.turn import PointsSet, SentrySet
from engine.hunt.names import own_name
from engine.hunt.rules.card_targets import affected, can_act
from engine.hunt.rules.deaths import Blow, hatch, nests
from engine.hunt.rules.hands import draw_extra, top_card
from engine.hunt.rules.modifiers import con_check
from engine.hunt.rules.reveals import Slip, Spot, Unmask, can_hide, free_tiles_beside, slip
from engine.hunt.rules.testing import SkillTest, lose_actions
from engine.hunt.rules.wounds import hits
from engine.hunt.state import Boost, Figure, State


def take_effect(table: HuntTable, seat: str, card: str, target: str = "") -> None:
    count = len(table.state.cards[card].effects)
    effects = (CardEffect(card, number, seat, target) for number in range(count))
    table.then(*effects, *carrying_out(table.state, seat, card))


class DrawEnvironment(HuntStep, frozen=True):
    def run(self, table: HuntTable) -> None:
        card = top_card(table, ENVIRONMENT)
        table.emit(EnvironmentDrawn(card))
        take_effect(table, "", card)


class CardEffect(HuntStep, frozen=True):
    card: str
    number: int
    seat: str = ""
    target: str = ""

    def run(self, table: HuntTable) -> None:
        card = table.state.cards[self.card]
        effect = card.effects[self.number]
        figures = affected(table.state, self.seat, card, self.target)
        match effect.effect:
            case "modify" | "re-roll" | "forbid" | "sight" | "ignore-wound":
                self._boost(table, card, effect, figures)
            case "hit":
                table.then(*hits(figures, Blow(effect.amount, self.seat)))
            case "spawn" | "infest" | "open-door":
                self._on_board(table, effect)
            case "draw":
                draw_extra(table, self.seat, self.card, effect.amount)
            case "discard":
                for seat in self._seats(table.state, card):
                    hand = table.state.sides[seat].hand
                    for _ in range(min(effect.amount, len(hand))):
                        table.emit(CardDiscarded(seat, table.dice.pick(hand)))
            case _:
                later = [_on_model(table, card, effect, figure) for figure in figures]
                table.then(*(step for step in later if step is not None))

    def _seats(self, state: State, card: Card) -> list[str]:
        if card.target == "own-side":
            return [self.seat]
        team = state.sides[self.seat].team if card.target == "enemy-sides" else ""
        return [seat for seat in state.order if state.sides[seat].team != team]

    def _boost(self, table: HuntTable, card: Card, effect: Effect, figures: list[Figure]) -> None:
        stat = {
            "modify": f"{effect.stat}",
            "re-roll": f"re-roll-{effect.stat}",
            "forbid": f"no-{effect.what}",
        }.get(effect.effect, effect.effect)
        if card.target == "everyone":
            holders = [("", "")]
        elif card.target in ("own-side", "enemy-sides"):
            holders = [("", seat) for seat in self._seats(table.state, card)]
        else:
            holders = [(figure.id, "") for figure in figures]
        for figure, seat in holders:
            boost = Boost(card.name, stat, effect.amount, figure, seat, card.when in ONE_ATTACK)
            table.emit(Boosted(boost))

    def _on_board(self, table: HuntTable, effect: Effect) -> None:
        state = table.state
        if effect.effect == "infest":
            table.emit(TileInfested(self.target))
        elif effect.effect == "spawn":
            if effect.model and self.target in nests(state, self.seat, effect.model):
                hatch(table, self.seat, effect.model, self.target)
        elif doors := state.board.doors:
            door = door_between(*self.target.split()) if self.target else table.dice.pick(doors)
            if door in doors:
                table.emit(DoorOpened(door))
                table.then(Spot())


def _on_model(
    table: HuntTable, card: Card, effect: Effect, figure: Figure
) -> HuntStep | HuntChoice | None:
    """Do what can be done at once, and return the step for what cannot."""
    state = table.state
    match effect.effect:
        case "heal" if figure.lost:
            table.emit(WoundRegained(figure.id))
        case "action-points" if state.active and can_act(state, figure):
            table.emit(PointsSet(max(0, state.active.points + effect.amount)))
        case "exhaust":
            lose_actions(table, figure.id)
        case "sentry" if not figure.sentry:
            table.emit(SentrySet(figure.id))
        case "hide" if can_hide(state, figure):
            table.emit(Hid(figure.id))
        case "reveal":
            if figure.hiding:
                table.emit(HideLost(figure.id))
            return Unmask(figure.id, may_slip=True)
        case "con-test" if figure.revealed:
            return EnduranceTest(figure.id, Modifier(card.name, effect.amount))
        case "step":
            return ChooseStep(figure.seat, figure.id)
    return None


class EnduranceTest(SkillTest, frozen=True):
    passes_unrolled = True
    modifier: Modifier

    def check(self, state: State, figure: Figure) -> Check | None:
        return con_check(state, figure, self.modifier)

    def conclude(self, table: HuntTable, passed: bool, roll: int) -> None:
        if not passed:
            lose_actions(table, self.figure)


class ChooseStep(HuntChoice, frozen=True):
    figure: str

    def prompt(self, state: State) -> str:
        return f"Where does {own_name(state, self.figure)} go?"

    def options(self, state: State) -> Sequence[Answer]:
        figure = state.figures.get(self.figure)
        tiles = free_tiles_beside(state, figure) if figure else []
        return [*(Slip(self.figure, tile) for tile in tiles), Decline(offer="slip")]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if isinstance(action, Slip):
            slip(table, action)
