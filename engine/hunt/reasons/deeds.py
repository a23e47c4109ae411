"""What speaks for a model's action, and for activating that model now."""

from engine.core.wording import percent
from engine.hunt.names import name
from engine.hunt.phrases import say
from engine.hunt.reasons.moves import for_arriving, for_going, for_staying
from engine.hunt.reasons.surroundings import Surroundings, place, tiles
from engine.hunt.rules import doors, guns, interacting, postures
from engine.hunt.rules.acting import ModelAction, Stance
from engine.hunt.rules.activation import ACTION_POINTS
from engine.hunt.rules.attacks import Attack, AttackOnModel
from engine.hunt.rules.boosts import boost_total
from engine.hunt.rules.forecast import Forecast
from engine.hunt.rules.movement import Going
from engine.hunt.rules.objectives import open_objectives, progress
from engine.hunt.rules.repertoire import actions_of
from engine.hunt.rules.wounds import wounds_left
from engine.hunt.state import Activation, State


def for_odds(state: State, odds: Forecast) -> str:
    target = state.figures[odds.target]
    who = name(state, target.id)
    if odds.chance is None:
        return say("reason.hit", percent(odds.to_hit.chance if odds.to_hit else 1), who)
    last = wounds_left(state, target) == 1 and target.lost > 0
    return say("reason.last-wound" if last else "reason.wound", percent(odds.chance), who)


def _for_attack(state: State, action: Attack) -> str:
    if isinstance(action, AttackOnModel):
        return for_odds(state, action.detail(state)[0])
    team = state.figures[action.figure].team
    struck = [target for _, target in action.outlook(state)]
    foes = tuple(dict.fromkeys(name(state, each.id) for each in struck if each.team != team))
    if not foes:
        return ""
    friends = any(each.team == team for each in struck)
    return say("reason.area-with-friends" if friends else "reason.area", foes)


def _for_work(state: State, action: interacting.Interaction) -> str:
    side = state.sides[state.figures[action.figure].seat]
    match action:
        case interacting.Interact():
            done, needed = progress(state, side, action.objective)
            if odds := action.detail(state):
                return say("reason.work-by-roll", percent(odds.chance), done, needed)
            return say("reason.work", done, needed)
        case interacting.TakeTrophy():
            done, needed = progress(state, side, action.objective)
            return say("reason.trophy", done, needed)
        case interacting.PickUp():
            return say("reason.pick-up", state.tokens[action.token].name)
        case interacting.Drop():
            return say("reason.drop", state.tokens[action.token].name)
    return say("reason.deliver")


def _for_door(around: Surroundings, action: doors.AtDoor) -> str:
    state, here, beyond = around.state, around.figure.tile, action.tile
    ahead = (g for g in around.goals() if around.distance(beyond, g) < around.distance(here, g))
    foe = around.nearest_foe(beyond)
    if goal := around.nearest_goal(beyond, ahead):
        way = say("reason.way-to-goal", place(state, goal))
    elif foe and around.distance(beyond, foe.tile) < around.distance(here, foe.tile):
        way = name(state, foe.id)
    else:
        way = place(state, beyond)
    odds = action.detail(state) if isinstance(action, doors.ForceDoor) else None
    return say("reason.force", percent(odds.chance), way) if odds else say("reason.open", way)


def _is_objective(state: State, action: doors.MarineWork, kind: str, *touched: str) -> bool:
    side = state.sides[state.figures[action.figure].seat]
    return any(
        objective.kind == kind and tile in objective.tiles and tile not in side.progress[number]
        for number, objective in open_objectives(state, side)
        for tile in touched
    )


def _for_seal(around: Surroundings, action: doors.SealBulkhead) -> str:
    state, here, beyond = around.state, around.figure.tile, action.tile
    odds = action.detail(state)
    chance = percent(odds.chance if odds else 1)
    if _is_objective(state, action, "seal", here, beyond):
        return say("reason.seal-objective", chance)
    out, back = state.board.distances(here), state.board.distances(beyond)
    coming = [f for f in around.foes if f.tile in out and back[f.tile] < out[f.tile]]
    if foe := min(coming, key=lambda each: out[each.tile], default=None):
        return say("reason.seal-out", chance, name(state, foe.id), tiles(out[foe.tile]))
    return say("reason.seal", chance, place(state, beyond))


def _for_weld(around: Surroundings, action: doors.WeldVent) -> str:
    state = around.state
    if _is_objective(state, action, "weld", action.tile):
        return say("reason.weld-objective")
    if trapped := tuple(name(state, foe.id) for foe in around.foes if foe.tile == action.tile):
        return say("reason.weld-in", trapped)
    return say("reason.weld", place(state, around.figure.tile))


def _for_sentry(around: Surroundings) -> str:
    here = around.figure.tile
    foe = around.nearest_foe(here)
    if foe is None or foe.tile == here:
        return say("reason.sentry")
    away = tiles(around.distance(here, foe.tile))
    return say("reason.sentry-against", name(around.state, foe.id), away)


_PLAIN: dict[type, str] = {
    postures.Aim: "reason.aim",
    postures.Hide: "reason.hide",
    postures.Rage: "reason.rage",
    postures.Reveal: "reason.reveal",
    guns.SetUpGun: "reason.set-up-gun",
    guns.LiftGun: "reason.lift-gun",
}


def for_deed(state: State, action: ModelAction) -> str:
    around = Surroundings(state, action.figure)
    match action:
        case Attack():
            return _for_attack(state, action)
        case Going():
            return for_going(state, action)
        case interacting.Interaction():
            return _for_work(state, action)
        case doors.AtDoor():
            return _for_door(around, action)
        case doors.SealBulkhead():
            return _for_seal(around, action)
        case doors.WeldVent():
            return _for_weld(around, action)
        case postures.SkulkingAdvance():
            return for_arriving(state, action.figure, action.tile, also=say("reason.ends-hidden"))
        case postures.Sentry():
            return _for_sentry(around)
        case postures.TreatWound():
            return say("reason.treat", percent(postures.TREATMENT.chance))
        case postures.Pass():
            return for_staying(state, action.figure)
    return say(_PLAIN[type(action)]) if type(action) in _PLAIN else ""


def for_activating(state: State, id: str) -> str:
    """`state` is a throwaway, in which this makes the model the active one."""
    extra = boost_total(state, state.figures[id], "action-points")
    state.active = Activation(id, ACTION_POINTS + extra, state.figures[id].moved)
    around = Surroundings(state, id)
    figure, actions = around.figure, actions_of(Stance(state, around.figure))
    attacks = [each.detail(state)[0] for each in actions if isinstance(each, AttackOnModel)]
    if best := max(attacks, key=lambda odds: odds.chance or 0, default=None):
        who = name(state, best.target)
        if best.chance:
            return say("reason.first-wounds", percent(best.chance), who)
        return say("reason.first-attacks", who)
    work = (each for each in actions if isinstance(each, interacting.Interaction))
    if any(not isinstance(each, interacting.Drop) for each in work):
        return say("reason.first-works")
    if chargers := around.chargers(figure.tile):
        return say("reason.first-threatened", name(state, chargers[0].id))
    goal, foe = around.nearest_goal(figure.tile, around.goals()), around.nearest_foe(figure.tile)
    if goal == figure.tile:
        return say("reason.first-on-goal", place(state, figure.tile))
    if goal:
        what = say("reason.way-to-goal", place(state, goal))
    elif foe:
        goal, what = foe.tile, name(state, foe.id)
    else:
        return say("reason.it", say("reason.no-way-to-foes"))
    away = around.distance(figure.tile, goal)
    waiting = [each for each in state.of(figure.seat) if not each.activated]
    leads = all(Surroundings(state, f.id).distance(f.tile, goal) >= away for f in waiting)
    return say("reason.first-leads" if leads else "reason.first-follows", tiles(away), what)
