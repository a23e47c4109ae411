"""Experience at the end of each round (§10.3.3)."""

from collections.abc import Sequence

from engine.hunt.base import Answer, HuntAction, HuntChoice, HuntStep, HuntTable
from engine.hunt.experience import BONUSES, FRAGS_A_LEVEL, SURVIVAL_FRAGS, TOP_LEVEL
from engine.hunt.stand.events import Promoted, Survived, squad_name
from engine.hunt.state import Kit, State


def _kit_of(state: State, squad: str) -> Kit:
    return next(kit for kit in state.kits.values() if kit.squad == squad)


def _promote(table: HuntTable, squad: str, bonus: str) -> None:
    gained, left = divmod(table.state.experience[squad], FRAGS_A_LEVEL)
    level = min(TOP_LEVEL, _kit_of(table.state, squad).level + gained)
    table.emit(Promoted(squad, level, left, bonus))


class GainExperience(HuntStep, frozen=True):
    """No frags are discarded. The Marines' 2 for surviving come once, at the first check."""

    def run(self, table: HuntTable) -> None:
        state = table.state
        if state.turn == 1:
            alive = (state.kits[figure.kit] for figure in state.figures.values())
            marines = {kit.squad for kit in alive if kit.faction == "marines"}
            for squad in sorted(marines.intersection(state.experience)):
                table.emit(Survived(squad, SURVIVAL_FRAGS))
        for squad, frags in list(state.experience.items()):
            kit = _kit_of(state, squad)
            if frags < FRAGS_A_LEVEL or kit.level == TOP_LEVEL:
                continue
            if kit.bonus:
                _promote(table, squad, kit.bonus)
            else:
                table.then(ChooseBonus(kit.seat, squad))


class TakeBonus(HuntAction, frozen=True):
    bonus: str

    def label(self, state: State) -> str:
        return BONUSES[self.bonus]


class ChooseBonus(HuntChoice, frozen=True):
    squad: str

    def prompt(self, state: State) -> str:
        return f"{squad_name(state, self.squad)} gains a level. Which skill improves?"

    def options(self, state: State) -> Sequence[Answer]:
        stats = _kit_of(state, self.squad).stats
        return [TakeBonus(bonus) for bonus in sorted(BONUSES, reverse=stats.rs > stats.cc)]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        assert isinstance(action, TakeBonus)
        _promote(table, self.squad, action.bonus)
