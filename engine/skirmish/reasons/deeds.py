"""What speaks for an attack, or for another deed that is not a move. Odds are for one roll."""

from msgspec import structs

from engine.core.wording import percent
from engine.skirmish.names import gear_names, name, zone_name
from engine.skirmish.phrases import say
from engine.skirmish.pools import spread
from engine.skirmish.profiles import KEY_CARD
from engine.skirmish.reasons.facts import bearings, how_far, nearest_enemy
from engine.skirmish.reasons.moves import for_movement, for_staying
from engine.skirmish.rules import aid, doors, gear, grappling
from engine.skirmish.rules.attacks import Aim, Attack, Fire, shot_forecast, shots, weapons_of
from engine.skirmish.rules.deeds import Deed
from engine.skirmish.rules.movement import Drag, Leave, Movement
from engine.skirmish.rules.overwatch import Overwatch
from engine.skirmish.rules.pings import Reveal, speed
from engine.skirmish.rules.signature import SignatureAttack
from engine.skirmish.rules.space import adjacent, at_door_to
from engine.skirmish.rules.victory import cards_out
from engine.skirmish.state import Character, Item, State

WORTH_A_MENTION = 0.05
"""A smaller chance to fell the target goes unsaid."""


def for_deed(state: State, deed: Deed) -> str:
    me = state.characters[deed.character]
    match deed:
        case Movement():
            return for_movement(state, me, deed)
        case Attack():
            return for_shot(state, deed)
        case Aim():
            return _aim(state, me)
        case SignatureAttack():
            return _signature(state, deed)
        case grappling.Grapple():
            return _grapple(state, me, deed)
        case doors.DoorWork():
            return _door_work(state, deed)
        case Overwatch():
            return _overwatch(state, me)
        case Reveal():
            return _reveal(state, me)
    return _errand(state, me, deed) or _care(state, me, deed) or for_staying(state, me)


def for_shot(state: State, action: Attack | Fire) -> str:
    me, target = state.characters[action.character], state.characters[action.target]
    odds, who = action.detail(state), name(state, target.id)
    assert odds.damage is not None
    first, hits = odds.damage - odds.armor, spread(odds.base, odds.stress)[1:]

    def chance_of(damage: int) -> float:
        return sum(chance for more, chance in enumerate(hits) if first + more >= damage)

    hurts, health = percent(chance_of(1)), state.health(target)
    if health and chance_of(health) >= WORTH_A_MENTION:
        return say("reason.attack.fells", who, hurts, percent(chance_of(health)))
    if at_door_to(state, target, me.zone) and not adjacent(state, me, target):
        return say("reason.attack.cover", who, hurts)
    return say("reason.attack", who, hurts)


def _aim(state: State, me: Character) -> str:
    assert state.active is not None
    aiming = structs.replace(state, active=structs.replace(state.active, aimed=True))
    shot = max(shots(state, me, True), key=lambda each: shot_forecast(aiming, each).chance)
    aimed, plain = (percent(shot_forecast(each, shot).chance) for each in (aiming, state))
    return say("reason.aim", name(state, shot.target), aimed, plain)


def _signature(state: State, attack: SignatureAttack) -> str:
    """An attack lands if its row of the table rolls dice, and they show a success."""
    victim, rows = state.characters[attack.target], attack.detail(state)["table"]
    lands = percent(sum((row.chance or 0) * (len(row.faces) / 6 or 1) for row in rows))
    who = name(state, victim.id)
    if victim.broken:
        return say("reason.signature.broken", who, lands)
    if state.captive(victim):
        return say("reason.signature.captor", who, lands)
    if KEY_CARD in victim.gear:
        return say("reason.signature.card", who, lands)
    return say("reason.signature", who, state.health(victim), lands)


def _grapple(state: State, me: Character, deed: grappling.Grapple) -> str:
    who, chance = name(state, deed.target), percent(deed.detail(state).chance)
    specimen = state.settings.goal == "specimen" and state.kit(state.anyone(deed.target)).attacks
    if deed.feat == "catch" and specimen:
        return say(
            "reason.catch.specimen", who, chance, how_far(state, me.zone, state.settings.exit)
        )
    return say(f"reason.{deed.feat}", who, chance)


def _door_work(state: State, deed: doors.DoorWork) -> str:
    door, chance = deed.named(state), percent(deed.detail(state).chance)
    if isinstance(deed, doors.Seal):
        return say("reason.seal", door, chance)
    if isinstance(deed, doors.Breach):
        return say("reason.breach", door, chance)
    return say("reason.batter", door, doors.DOOR_HEALTH - state.doors[deed.door].damage, chance)


def _overwatch(state: State, me: Character) -> str:
    if state.mode == "stealth":
        return say("reason.overwatch.stealth", name(state, me.id))
    armed = any(weapon.ranged for _, weapon in weapons_of(state, me))
    return say("reason.overwatch", name(state, me.id)) if armed else for_staying(state, me)


def _reveal(state: State, me: Character) -> str:
    if not state.true_kit(me).attacks:
        return say("reason.reveal.harmless", name(state, me.id))
    if enemy := nearest_enemy(state, me, me.zone):
        return say("reason.reveal", name(state, enemy.id), how_far(state, me.zone, enemy.zone))
    return bearings(state, me, me.zone)


def _errand(state: State, me: Character, deed: Deed) -> str:
    match deed:
        case Leave():
            return _leave(state, me)
        case gear.PickUp():
            return _pick_up(state, me, state.items[deed.item])
        case gear.Give():
            return say("reason.give", gear_names(state, [deed.gear]), name(state, deed.target))
        case gear.Capture():
            left = len(state.colonists)
            return say("reason.capture", left) if left > 1 else say("reason.capture.last")
        case grappling.Release():
            return say("reason.release", name(state, me.id))
        case grappling.Struggle():
            return say("reason.struggle", percent(1 - (5 / 6) ** speed(state, me)))
    return ""


def _care(state: State, me: Character, deed: Deed) -> str:
    match deed:
        case aid.FirstAid() | aid.Repair():
            code = "reason.first-aid" if isinstance(deed, aid.FirstAid) else "reason.repair"
            return say(code, name(state, deed.target), percent(deed.detail(state).chance))
        case aid.Recover():
            healed = state.health(me) + 1
            return say("reason.recover", name(state, me.id), healed, state.kit(me).health)
        case aid.CalmDown():
            return say("reason.calm-down", me.stress, name(state, me.id))
        case Drag():
            return say("reason.drag", name(state, deed.target), zone_name(state, deed.zone))
    return ""


def _leave(state: State, me: Character) -> str:
    settings, captive = state.settings, state.captive(me)
    if settings.goal == "specimen" and captive and state.kit(captive).attacks:
        return say("reason.leave.specimen", name(state, captive.id))
    if settings.goal == "key-cards" and KEY_CARD in me.gear:
        out = cards_out(state) + me.gear.count(KEY_CARD)
        return say("reason.leave.card", out, settings.cards_needed)
    return say("reason.leave", name(state, me.id))


def _pick_up(state: State, me: Character, item: Item) -> str:
    found, goal = [state.gear[id] for id in item.gear], state.settings.goal
    if goal == "key-cards" and KEY_CARD in item.gear:
        return say("reason.pick-up.card", state.settings.cards_needed - cards_out(state))
    if goal == "specimen" and any(each.catches for each in found):
        return say("reason.pick-up.pole")
    if arms := [(each.weapon.damage, each.short_name) for each in found if each.weapon]:
        damage, weapon = max(arms)
        return say("reason.pick-up.weapon", name(state, me.id), weapon, damage)
    return say("reason.pick-up", name(state, me.id), found[0].short_name)
