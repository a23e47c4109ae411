"""Detection: the opposed Observation roll of stealth mode, and what its winner may do."""

from collections.abc import Sequence

from engine.skirmish.base import (
    Answer,
    Decline,
    SkirmishAction,
    SkirmishChoice,
    SkirmishStep,
    SkirmishTable,
)
from engine.skirmish.events.turn import CombatBegan
from engine.skirmish.names import name, own_name, zone_name
from engine.skirmish.phrases import say
from engine.skirmish.pools import Forecast, Pool, chance_to_beat
from engine.skirmish.profiles import PING
from engine.skirmish.rules.deeds import note
from engine.skirmish.rules.movement import menace, relocate
from engine.skirmish.rules.pings import conceal_all, reveal, reveal_those_seen
from engine.skirmish.rules.places import entering, open_ways
from engine.skirmish.rules.rolling import pool_for, throw
from engine.skirmish.rules.space import adjacent, in_sight
from engine.skirmish.state import Character, State


def group_facing(state: State, me: Character) -> list[Character]:
    return [e for e in state.enemies(me.seat) if not e.broken and in_sight(state, me, e)]


def _pool(state: State, me: Character, others: list[Character], stationary: bool) -> Pool:
    near = any(other.zone == me.zone or adjacent(state, me, other) for other in others)
    lights = [(gear.name, gear.light * near) for gear in state.carried(me)]
    return pool_for(
        state,
        me,
        "observation",
        *lights,
        (say("dice.overwatch"), 2 * (me.overwatch and stationary)),
    )


class Detect(SkirmishStep, frozen=True):
    """Rolled after any move that ends in an enemy's sight, and once in any turn spent there."""

    mover: str
    moved: bool

    def run(self, table: SkirmishTable) -> None:
        state = table.state
        me = state.characters.get(self.mover)
        if me is None or me.broken or state.mode != "stealth":
            return
        if (self.moved or not (state.active and state.active.observed)) and group_facing(state, me):
            note(table, me.id, observed=True)
            table.then(ChooseObserver(state.opponent(me.seat), me.id))


class Observe(SkirmishAction, frozen=True):
    character: str
    target: str

    def label(self, state: State) -> str:
        return f"{name(state, self.character)} rolls Observation"

    def detail(self, state: State) -> Forecast:
        """Its chance is that of winning the roll outright."""
        me, mover = state.characters[self.character], state.characters[self.target]
        pool = _pool(state, me, [mover], stationary=True)
        rival = _pool(state, mover, group_facing(state, mover), stationary=False)
        chance = chance_to_beat(pool.base + pool.stress, rival.base + rival.stress)
        return Forecast(pool.parts, pool.base, pool.stress, round(chance, 4))


class ChooseObserver(SkirmishChoice, frozen=True):
    mover: str

    def prompt(self, state: State) -> str:
        return f"{name(state, self.mover)} is in line of sight. Who tries to spot it first?"

    def options(self, state: State) -> Sequence[Answer]:
        group = group_facing(state, state.characters[self.mover])
        return [Observe(each.id, self.mover) for each in group]

    def automatic(self, state: State, options: Sequence[Answer]) -> Answer | None:
        """Nobody is asked to choose among equal rolls."""
        return options[0] if len({option.detail(state) for option in options}) == 1 else None

    def usual(self, state: State, options: Sequence[Answer]) -> Answer:
        """The result applies to the whole group, so the best observer rolls."""
        return max(options, key=lambda option: option.detail(state).chance)

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        assert isinstance(action, Observe)
        state = table.state
        mover, watcher = state.characters[self.mover], state.characters[action.character]
        group = group_facing(state, mover)
        lead = throw(table, mover.id, say("roll.observation"), _pool(state, mover, group, False))
        lead -= throw(
            table, watcher.id, say("roll.observation"), _pool(state, watcher, [mover], True)
        )
        for loser in [*(group if lead >= 0 else ()), *((mover,) if lead <= 0 else ())]:
            reveal(table, loser.id)
        left = tuple(each.id for each in group if each.id in state.characters)
        if not left or mover.id not in state.characters:
            conceal_all(table)
        elif lead == 0:
            _start_combat(table)
        elif lead > 0:
            table.then(ChooseAmbush(mover.seat, (mover.id,)))
        else:
            note(table, mover.id, moves=0, actions=0, begun=True)
            table.then(ChooseAmbush(self.seat, left, may_withdraw=True))


def _start_combat(table: SkirmishTable, ambusher: str = "") -> None:
    if active := table.state.active:
        note(table, active.character, moves=0, actions=0, begun=True)
    if ambusher:
        reveal(table, ambusher)
    table.emit(CombatBegan(ambusher))
    reveal_those_seen(table)


class Ambush(SkirmishAction, frozen=True):
    character: str

    def label(self, state: State) -> str:
        return f"Ambush with {own_name(state, self.character)}: it acts first, with +2 dice"


class Withdraw(SkirmishAction, frozen=True):
    character: str
    zone: str

    def label(self, state: State) -> str:
        return f"{own_name(state, self.character)} slips away to {zone_name(state, self.zone)}"


def _hideouts(state: State, me: Character) -> list[str]:
    def unseen(zone: str) -> bool:
        there = state.supposing(me.id, entering(state, me, zone))
        return not group_facing(there, there.characters[me.id])

    return [zone for zone in open_ways(state, me) if unseen(zone)]


class ChooseAmbush(SkirmishChoice, frozen=True):
    group: tuple[str, ...]
    may_withdraw: bool = False
    may_ambush: bool = True

    def prompt(self, state: State) -> str:
        if self.may_ambush:
            return "You have spotted the enemy, and are unseen."
        return "Does anyone else slip away?"

    def options(self, state: State) -> Sequence[Answer]:
        able = [c for c in map(state.characters.__getitem__, self.group) if not c.terrified]
        kits = [(each.id, state.true_kit(each)) for each in able if self.may_ambush]
        found: list[Answer] = [Ambush(id) for id, kit in kits if kit.attacks or not kit.xenomorph]
        if self.may_withdraw:
            found += [Withdraw(each.id, zone) for each in able for zone in _hideouts(state, each)]
        return [*found, Decline("ambush")]

    def automatic(self, state: State, options: Sequence[Answer]) -> Answer | None:
        """A false ping's player is asked too, or the missing pause would give it away."""
        secret = self.may_ambush and any(state.characters[id].kit == PING for id in self.group)
        return None if secret else super().automatic(state, options)

    def refusal(self, state: State, action: Answer) -> str:
        if isinstance(action, Ambush) and action.character in self.group and self.may_ambush:
            return "A false ping, a Chestburster or a terrified character cannot ambush."
        return super().refusal(state, action)

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        state = table.state
        if isinstance(action, Ambush):
            _start_combat(table, action.character)
        elif isinstance(action, Withdraw):
            me = state.characters[action.character]
            rest = tuple(id for id in self.group if id != me.id)
            table.then(ChooseAmbush(self.seat, rest, may_withdraw=True, may_ambush=False))
            relocate(table, me.id, entering(state, me, action.zone), "withdraw")
            if state.kit(me).xenomorph:
                menace(table, state.characters[me.id])
        else:
            conceal_all(table)
