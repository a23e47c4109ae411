"""What attacks and cards are worth, in wounds that they can be expected to deal or to spare."""

from engine.hunt.cards.shapes import Card, Effect
from engine.hunt.rules.attacks import Attack, AttackOnModel
from engine.hunt.rules.card_targets import affected
from engine.hunt.rules.deaths import Blow
from engine.hunt.rules.forecast import die_chances, hit_chance
from engine.hunt.rules.occupation import close_enemies
from engine.hunt.rules.sight import enemies_in_sight
from engine.hunt.rules.wounds import wounds_left
from engine.hunt.state import Figure, Kit, State


def is_brawler(kit: Kit) -> bool:
    """Whether it does more harm up close than from afar."""

    def power(close: bool) -> int:
        skill = kit.stats.cc if close else kit.stats.rs
        return skill * max((w.rate for w in kit.weapons if w.close == close), default=0)

    return power(close=True) > power(close=False)


def wound_worth(state: State, team: str, target: Figure) -> float:
    """A wound counts for more the nearer it comes to killing, and against a friend, against."""
    if target.team == team:
        return -1.5
    return 0.6 + 0.4 / wounds_left(state, target) + 0.3 * bool(state.carried_by(target.id))


def attack_worth(state: State, attack: Attack) -> float:
    team = state.figures[attack.figure].team
    outlook = attack.outlook(state)
    total = 0.0
    for strikes, target in outlook:
        wounds = sum(sum(die_chances(state, strike, target)) for strike in strikes)
        if not isinstance(attack, AttackOnModel) and attack.mode == "disc":
            wounds /= sum(other.tile == target.tile for _, other in outlook)
        total += wounds * wound_worth(state, team, target)
    return total


def _modifier_worth(state: State, effect: Effect, figure: Figure) -> float:
    """To the model's own side."""
    stat = effect.stat or ""
    good = effect.effect == "re-roll" or (effect.amount > 0) != (stat in ("cover", "guard"))
    ready = not figure.activated
    if stat.startswith("cc"):
        matters = ready and bool(close_enemies(state, figure))
    elif stat.startswith("rs"):
        matters = ready and state.kits[figure.kit].stats.rs > 0
        matters = matters and bool(enemies_in_sight(state, figure))
    elif stat == "move":
        matters = ready and "move" not in figure.used
    elif stat == "force":
        matters = ready and bool(state.board.behind_doors(figure.tile))
    else:
        matters = bool(enemies_in_sight(state, figure))
    return (0.25 if good else -0.25) * matters


def _model_worth(state: State, effect: Effect, figure: Figure) -> float:
    """To the model's own side."""
    in_danger = bool(enemies_in_sight(state, figure))
    match effect.effect:
        case "modify" | "re-roll":
            return _modifier_worth(state, effect, figure)
        case "hit":
            return -hit_chance(state, figure, Blow(effect.amount))
        case "heal":
            return float(figure.lost > 0)
        case "action-points":
            return 0.3 * effect.amount if figure.used or in_danger else 0.0
        case "sentry" | "hide":
            return 0.25 * in_danger
        case "reveal":
            return -0.2 * figure.hiding - 0.07 * (not figure.revealed)
        case "exhaust" | "forbid" | "con-test":
            return -0.3 * (not figure.activated) * (in_danger or effect.effect == "exhaust")
    return {"ignore-wound": 1.0, "step": 0.2}.get(effect.effect, 0.0)


def card_worth(state: State, seat: str, card: Card, target: str) -> float:
    team = state.sides[seat].team
    figures = affected(state, seat, card, target)
    total = 0.0 if card.when == "active" else 0.25
    for effect in card.effects:
        total += {"spawn": 1.0, "discard": 0.2, "infest": 0.2, "open-door": 0.2}.get(
            effect.effect, 0
        )
        for figure in figures:
            total += _model_worth(state, effect, figure) * (1 if figure.team == team else -1)
    return total
