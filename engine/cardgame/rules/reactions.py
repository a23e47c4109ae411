"""The questions that a play or a happening raises: who answers it, and whom else it reaches."""

from collections.abc import Iterable, Sequence

from engine.cardgame.base import CardAction, CardChoice, CardTable, Done
from engine.cardgame.cards.shapes import Timing
from engine.cardgame.names import name, names
from engine.cardgame.rules import playing
from engine.cardgame.rules.custody import settle_custody
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.sightings import in_sight
from engine.cardgame.state import State

_PROMPTS: dict[Timing, str] = {
    "before-moves": "Movement is about to begin. Do you play a card before anyone moves?",
    "after-moves": "{mover} have moved. Do you answer with a card?",
    "found": "{about} just turned up. Do you answer with a card?",
    "exposure": "An opponent is about to expose {about}. Do you answer with a card?",
}


class React(CardChoice, frozen=True):
    """A window outside the seat's own part of a round. Any card played concerns `about`."""

    timing: Timing
    about: tuple[str, ...] = ()
    mover: str = ""

    def prompt(self, state: State) -> str:
        present = [id for id in self.about if id in state.figures or id in state.markers]
        about = names(state, present) if present else "A character"
        return _PROMPTS[self.timing].format(mover=name(state, self.mover), about=about)

    def is_private(self, state: State) -> bool:
        return True

    def offers(self, state: State) -> Sequence[CardAction]:
        uses = (
            use for use in playing.offers(state, self.seat, self.timing) if isinstance(use, Use)
        )
        about = set(self.about)
        return [
            Done("pass"),
            *(u for u in uses if not about or about & {u.figure, u.target, u.other}),
        ]

    def answered(self, table: CardTable, action: CardAction) -> None:
        if not isinstance(action, Done):
            table.then(self)
            perform(table, self.seat, action)


class Extend(CardChoice, frozen=True):
    """A card that covers several characters reaches them one at a time, as its player chooses."""

    use: Use
    place: str
    """Where the first subject stood."""
    done: tuple[str, ...]

    def prompt(self, state: State) -> str:
        card = name(state, self.use.card)
        if state.cards[self.use.card].abilities[self.use.ability].again == "repeat":
            return f"{card} can be used again. Do you go on?"
        return f"{card} can cover more characters, with no further card. Who else?"

    def _follows(self, state: State, use: Use) -> bool:
        again = state.cards[use.card].abilities[use.ability].again
        if again == "repeat":
            return use.figure == self.use.figure
        here = again == "anywhere" or state.figures[use.figure].place == self.place
        alike = again == "here" or use.target == self.use.target
        return here and alike and use.figure not in self.done

    def offers(self, state: State) -> Sequence[CardAction]:
        timing = state.cards[self.use.card].abilities[self.use.ability].timing[0]
        uses = playing.event_uses(state, self.seat, self.use.card, timing, again=True)
        return [Done("no-more"), *(use for use in uses if self._follows(state, use))]

    def answered(self, table: CardTable, action: CardAction) -> None:
        if isinstance(action, Use):
            table.then(Extend(self.seat, self.use, self.place, (*self.done, action.figure)))
            action.carry_out(table, self.seat)


def _follow_ups(state: State, seat: str, use: Use) -> Iterable[CardChoice]:
    ability = state.cards[use.card].abilities[use.ability]
    if ability.again:
        yield Extend(seat, use, state.figures[use.figure].place, (use.figure,))
    for effect in ability.effects:
        markers = in_sight(use.play(state, seat), effect) if effect.do == "expose" else ()
        for owner in state.players():
            if own := tuple(m.id for m in markers if state.figures[m.figure].seat == owner):
                yield React(owner, "exposure", own)


def perform(table: CardTable, seat: str, action: CardAction) -> None:
    """Carry out an action of a round or a window, and ask the questions that it raises."""
    questions = list(_follow_ups(table.state, seat, action)) if isinstance(action, Use) else []
    action.perform(table, seat)
    table.then(*questions)
    settle_custody(table, losses=False)
