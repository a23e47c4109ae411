"""What speaks for going somewhere, or for staying put."""

from collections.abc import Iterator

from engine.skirmish.bots.errands import has_pole, wants
from engine.skirmish.names import door_name, gear_names, name, zone_name
from engine.skirmish.phrases import say
from engine.skirmish.profiles import KEY_CARD
from engine.skirmish.reasons.facts import bearings, how_far, nearest_enemy
from engine.skirmish.rules.attacks import shots
from engine.skirmish.rules.movement import Approach, Move, Movement, TakeDoorway
from engine.skirmish.rules.space import adjacent, neighbours
from engine.skirmish.state import Character, State

Aim = tuple[str, str]
"""A zone, and the words for what is there."""


def for_movement(state: State, me: Character, move: Movement) -> str:
    place = move.place(state, me)
    assert place is not None
    there = state.supposing(me.id, place)
    moved = there.characters[me.id]
    match move:
        case Move():
            return (
                _prize(state, me, move.zone)
                or _opening(state, there, me)
                or (for_going(state, me, move.zone))
            )
        case TakeDoorway():
            return _opening(state, there, me) or _doorway(there, moved)
        case Approach():
            return for_contact(state, me, state.characters[move.target])
    for other in neighbours(state, me):
        if other.seat != me.seat and not (other.caught_by or adjacent(there, moved, other)):
            return say("reason.parts", name(state, other.id))
    if me.door:
        return say("reason.makes-way", door_name(state, me.door, me.zone))
    return bearings(state, me, me.zone)


def for_going(state: State, me: Character, zone: str) -> str:
    """Name the weightiest thing to which a move into `zone` leads, or from which it leads away."""
    for aims in _aims(state, me):
        if said := _nearer(state, me, zone, aims):
            return said
    friends = [c for c in state.within(zone) if c.seat == me.seat and not c.broken]
    if friends and not state.kit(me).xenomorph:
        return say("reason.joins", name(state, friends[0].id), zone_name(state, zone))
    now, then = nearest_enemy(state, me, me.zone), nearest_enemy(state, me, zone)
    if now and then:
        apart = state.board.apart
        gain = apart[zone][then.zone] - apart[me.zone][now.zone]
        values = name(state, me.id), name(state, then.id), how_far(state, zone, then.zone)
        if gain:
            return say("reason.further" if gain > 0 else "reason.nearer", *values)
    return bearings(state, me, zone)


def for_staying(state: State, me: Character) -> str:
    if _blocks(state, me):
        return _doorway(state, me)
    waits = state.settings.goal == "specimen" and has_pole(state, me) and not state.captive(me)
    if waits and me.zone == state.settings.exit:
        return say("reason.holds-the-exit", name(state, me.id))
    return bearings(state, me, me.zone)


def for_contact(state: State, me: Character, other: Character) -> str:
    who = name(state, other.id)
    if other.seat == me.seat:
        helps = other.broken and not state.kit(me).xenomorph
        return say("reason.contact.aid", who) if helps else bearings(state, me, me.zone)
    if other.overwatch:
        return say("reason.contact.overwatch", who)
    free = not (other.caught_by or state.captive(me))
    if has_pole(state, me) and state.kit(other).xenomorph and free:
        return say("reason.contact.pole", who)
    return say("reason.contact.enemy", name(state, me.id), who)


def _nearer(state: State, me: Character, zone: str, aims: list[Aim]) -> str:
    now, then = state.board.apart[me.zone], state.board.apart[zone]
    if gained := [aim for aim in aims if then[aim[0]] < now[aim[0]]]:
        goal, words = min(gained, key=lambda aim: then[aim[0]])
        return say("reason.nearer", name(state, me.id), words, how_far(state, zone, goal))
    return ""


def _prize(state: State, me: Character, zone: str) -> str:
    """One who has a key card or a captive is judged by the way out."""
    if state.settings.exit and (KEY_CARD in me.gear or state.captive(me)):
        return _nearer(state, me, zone, [(state.settings.exit, say("reason.the-exit"))])
    return ""


def _aims(state: State, me: Character) -> Iterator[list[Aim]]:
    """List what a character may be making for, from the weightiest kind down."""
    others = [each for each in state.characters.values() if each.id != me.id]
    bearers = [
        (each.zone, say("reason.the-bearer", name(state, each.id)))
        for each in others
        if KEY_CARD in each.gear and state.settings.goal == "key-cards"
    ]
    yield [
        (each.zone, say("reason.the-captor", name(state, each.id)))
        for each in others
        if state.captive(each)
    ]
    if state.kit(me).xenomorph:
        yield bearers
        yield [(z, say("reason.the-colonist", zone_name(state, z))) for z in state.colonists]
        return
    wanted = [item for item in state.items.values() if wants(state, me, item)]
    cards = [i.zone for i in wanted if KEY_CARD in i.gear and state.settings.goal == "key-cards"]
    yield [(zone, say("reason.the-card", zone_name(state, zone))) for zone in cards]
    yield bearers
    yield [
        (i.zone, say("reason.the-item", gear_names(state, i.gear[:1]), zone_name(state, i.zone)))
        for i in wanted
        if state.board.apart[me.zone][i.zone] <= 2
    ]


def _opening(state: State, there: State, me: Character) -> str:
    """Name an enemy that a human could attack after the move, and cannot before it."""
    if state.kit(me).xenomorph or state.mode != "combat" or state.captive(me):
        return ""
    before = {shot.target for shot in shots(state, me)}
    for shot in shots(there, there.characters[me.id]):
        if shot.target not in before:
            return say("reason.opens-fire", name(state, me.id), name(state, shot.target))
    return ""


def _blocks(state: State, me: Character) -> bool:
    if not me.door or me.caught_by:
        return False
    beside = (c for c in state.within(me.zone) if c.door == me.door and c.seat == me.seat)
    standing = sum(not (each.broken or each.caught_by) for each in beside)
    return standing >= state.board.borders[me.door].width and not state.sealed(me.door)


def _doorway(state: State, me: Character) -> str:
    door = door_name(state, me.door, me.zone)
    if state.sealed(me.door):
        return say("reason.at-the-seal", door)
    if _blocks(state, me):
        return say("reason.blocks", name(state, me.id), door)
    return say("reason.cover", zone_name(state, state.board.borders[me.door].beyond(me.zone)))
