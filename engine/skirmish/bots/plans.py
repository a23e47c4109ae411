"""Where `search` sends a character, if not on the errand that `tactical` would give it."""

from engine.skirmish.bots import errands
from engine.skirmish.bots.features import offence
from engine.skirmish.profiles import KEY_CARD
from engine.skirmish.state import Character, State

PATIENCE = 20
"""After this round nobody waits for the enemy, since the enemy may be waiting too."""
FORAGE = 2
"""A team that keeps together goes this many moves for a weapon."""


def patient(state: State) -> bool:
    return state.round <= PATIENCE


def waits_at_exit(state: State, me: Character) -> bool:
    """The hive must come for the last colonist, and a catch made at the exit is out at once."""
    if state.settings.goal != "specimen" or not (state.colonists and patient(state)):
        return False
    return errands.has_pole(state, me) and not errands.post(state, me)


def _rallying_point(state: State, me: Character) -> str:
    """Humans fetch the weapons nearby as one team, and then stand around the best armed."""
    team = [each for each in state.of(me.seat) if not each.broken]
    leader = max(team, key=lambda each: offence(state, each))
    away = state.board.apart[leader.zone]
    near = (item for item in state.items.values() if away[item.zone] <= FORAGE)
    wanted = (item.zone for item in near if any(errands.wants(state, c, item) for c in team))
    return min(wanted, key=away.__getitem__, default=leader.zone)


def goals(state: State, me: Character) -> list[str]:
    """List the zones that a character heads for. With none, it runs its usual errand."""
    enemies = [each for each in state.enemies(me.seat) if not each.broken]
    if state.kit(me).xenomorph:
        return [each.zone for each in enemies if KEY_CARD in each.gear]
    if waits_at_exit(state, me):
        return [state.settings.exit]
    hunted = any(state.kit(each).xenomorph for each in enemies) and state.mode == "stealth"
    if state.settings.goal == "eliminate" and hunted and patient(state) and not me.broken:
        return [_rallying_point(state, me)]
    return []
