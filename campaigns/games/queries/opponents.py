"""Which bot may play a seat, and how much of the workers' time one account may ask for."""

from typing import Any

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.games.models import Game
from engine.core.system import System

MOST_GAMES_WAITING_ON_BOTS = 200


def usual_bot(system: System[Any], seat: str = "") -> str:
    """The opponent for someone who did not choose one."""
    offered = system.bots_for(seat)
    return system.usual_bot if system.usual_bot in offered else offered[-1]


def steady_bot(system: System[Any], seat: str = "") -> str:
    """The bot for games that must not change, or slow down, when a better one arrives."""
    offered = system.bots_for(seat)
    return system.steady_bot if system.steady_bot in offered else usual_bot(system, seat)


def bot_label(system: System[Any], name: str) -> str:
    """A bot as a person chooses it: its difficulty, its own name, and how it plays."""
    difficulty = system.difficulties.get(name)
    if difficulty is None:
        return f"{name.capitalize()} bot"
    return f"{difficulty.name} ({name} bot): {difficulty.plays}"


def automatic_bot(system: System[Any]) -> str:
    """The bot for a seat that a scenario adds by itself."""
    return system.automatic_bot if system.automatic_bot in system.bots else list(system.bots)[-1]


def check_bot(system: System[Any], seat: str, name: str) -> None:
    system.bot(name)
    if name not in (offered := system.bots_for(seat)):
        raise Refused(f"The {name} bot cannot play {seat}. These can: {', '.join(offered)}.")


def check_bot_allowance(user: User | None) -> None:
    waiting = Game.objects.filter(created_by=user, bot_due_at__isnull=False)
    if user is not None and waiting.count() >= MOST_GAMES_WAITING_ON_BOTS:
        raise Refused(
            f"{MOST_GAMES_WAITING_ON_BOTS} games that {user} set up are already waiting on bots. "
            "Let some of them finish first."
        )
