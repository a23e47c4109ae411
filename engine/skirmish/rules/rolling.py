"""Skill Rolls: the pool, pushing, stress responses and opposed rolls."""

from collections.abc import Sequence

from engine.skirmish.base import Answer, Decline, SkirmishAction, SkirmishChoice, SkirmishTable
from engine.skirmish.events.harm import StressSet
from engine.skirmish.events.rolls import Rolled, StressResponded, TableRolled
from engine.skirmish.names import name, object_of
from engine.skirmish.phrases import say
from engine.skirmish.pools import BANE, MESS_UP_AT, Forecast, Part, Pool, forecast
from engine.skirmish.profiles import Skill
from engine.skirmish.rules.reasons import SIDES, for_pool, one_die, reason
from engine.skirmish.state import Character, Roll, State


def has_nerves(state: State, character: Character) -> bool:
    """Only humans push, gain stress and panic, and not while they are broken."""
    return state.kit(character).kind == "human" and not character.broken


def add_stress(table: SkirmishTable, id: str, cause: str) -> None:
    character = table.state.characters[id]
    if has_nerves(table.state, character):
        table.emit(StressSet(id, character.stress + 1, cause))


def pool_for(state: State, character: Character, skill: Skill, *modifiers: Part) -> Pool:
    gear = [(each.short_name, each.bonus.get(skill, 0)) for each in state.carried(character)]
    level = (say(f"skill.{skill}"), state.kit(character).skills[skill])
    return Pool((level, *(part for part in (*gear, *modifiers) if part[1])), character.stress)


def foresee(state: State, character: str, skill: Skill, *modifiers: Part) -> Forecast:
    me = state.characters[character]
    return forecast(pool_for(state, me, skill, *modifiers), has_nerves(state, me))


def throw(
    table: SkirmishTable, id: str, purpose: str, pool: Pool, target: str = "", pushed: bool = False
) -> int:
    """Roll a pool, base dice first, and count the successes."""

    def dice(count: int, code: str) -> tuple[int, ...]:
        return table.dice.handful(
            count, SIDES, lambda: for_pool(table.state, id, code, purpose, target, pool.stress)
        )

    base = dice(pool.base, "why.base-first" if pool.stress else "why.base")
    stress = dice(pool.stress, "why.stress") if pool.stress else ()
    roll = Roll(id, purpose, pool.parts, base, stress, pushed, target=target)
    table.emit(Rolled(roll))
    return roll.successes


def bane_shows(
    table: SkirmishTable, id: str, what: str, results: tuple[str, str], dice: int = 1
) -> bool:
    """Roll stress dice for their marked 1. `results` are the words for it, and for none."""
    faces = table.dice.handful(
        dice, SIDES, lambda: reason(table.state, id, "why.bane", what, results[0])
    )
    table.emit(TableRolled(id, what, faces, results[BANE not in faces]))
    return BANE in faces


def skill_roll(table: SkirmishTable, id: str, purpose: str, pool: Pool, target: str = "") -> None:
    """Roll, and perhaps ask about pushing. The step that waits finds the result by `successes`."""
    hits = throw(table, id, purpose, pool, target)
    state, character = table.state, table.state.characters[id]
    if state.rolls[-1].stressful:
        _stress_response(table, id)
    elif not hits and has_nerves(state, character):
        table.then(ChoosePush(character.seat))


def successes(state: State) -> int:
    return state.rolls[-1].successes


def _stress_response(table: SkirmishTable, id: str) -> None:
    stress = table.state.characters[id].stress
    die = one_die(table, id, "why.stress-response", max(1, MESS_UP_AT - stress))
    messed_up = die + stress >= MESS_UP_AT
    table.emit(StressResponded(id, die, stress, messed_up))
    if messed_up:
        add_stress(table, id, say("stress.messing-up"))


def _pushed_pool(state: State) -> Pool:
    roll = state.rolls[-1]
    return Pool(roll.said_parts(), len(roll.stress)).pushed()


class Push(SkirmishAction, frozen=True):
    def label(self, state: State) -> str:
        return "Push the roll (stress +1)"

    def detail(self, state: State) -> Forecast:
        return forecast(_pushed_pool(state), pushable=False)


class ChoosePush(SkirmishChoice, frozen=True):
    """Only a failed roll is pushed, so it has no successes to keep."""

    def prompt(self, state: State) -> str:
        roll = state.rolls[-1]
        return f"{name(state, roll.character)} failed the roll for {object_of(state, roll)}. Push?"

    def options(self, state: State) -> Sequence[Answer]:
        return [Push(), Decline("push")]

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        if isinstance(action, Push):
            roll, pool = table.state.rolls[-1], _pushed_pool(table.state)
            add_stress(table, roll.character, say("stress.pushing"))
            throw(table, roll.character, roll.said("purpose"), pool, roll.target, pushed=True)
            if table.state.rolls[-1].stressful:
                _stress_response(table, roll.character)
