"""Checking a stored game against its log."""

from dataclasses import dataclass

from campaigns.base.errors import Refused
from campaigns.games.models import Game
from campaigns.games.proof import CheckedLog, check_log, same_position
from campaigns.games.queries.log import StoredRows
from campaigns.games.queries.status import bot_to_act
from engine.core.dice import commitment
from engine.core.errors import BrokenLog, EngineError
from engine.systems import system_named


@dataclass(frozen=True)
class Proof:
    """What anyone may check of a game that is over."""

    commitment: str
    secret: str
    entries: int
    sound: bool
    fault: str = ""
    rolls: int = 0
    unaudited: int = 0
    typed: int = 0


def kept_proof(game: Game) -> Proof | None:
    """The proof that was stored for the game, unless the rules have changed since."""
    kept = game.proof
    if kept.get("rules") != system_named(game.system).rules_version:
        return None
    known = (commitment(game.key), game.secret, game.seq)
    counts = (kept["rolls"], kept["unaudited"], kept.get("typed", 0))
    return Proof(*known, True, "", *counts)


def proof_to_keep(game: Game, checked: Proof | CheckedLog) -> dict[str, int]:
    """The value of `Game.proof` for a log that has passed its check."""
    rules = system_named(game.system).rules_version
    typed = {"typed": checked.typed} if checked.typed else {}
    return {"rules": rules, "rolls": checked.rolls, "unaudited": checked.unaudited, **typed}


def proof_of(game: Game) -> Proof:
    """Work the proof out from the log, which takes as long as playing the game again."""
    if game.is_active:
        raise Refused("The dice can be checked once the game is over.")
    known = (commitment(game.key), game.secret, game.seq)
    try:
        checked = check_stored_log(game, keep_snapshots=False)
    except BrokenLog as fault:
        return Proof(*known, sound=False, fault=str(fault))
    return Proof(*known, True, "", checked.rolls, checked.unaudited, checked.typed)


def faults_of(game: Game) -> list[str]:
    """Everything that is wrong with the game's log or its caches. Play may go on meanwhile."""
    try:
        checked = check_stored_log(game)
    except EngineError as fault:
        return [str(fault)]
    faults = [
        f"its {name} is recorded as {getattr(game, name)!r}, but the log gives {value!r}"
        for name, value in summary_from_log(game, checked).items()
        if getattr(game, name) != value
    ]
    faults += [
        f"its snapshot at entry {seq} differs from the log"
        for seq, text in game.snapshots.filter(seq__lte=game.seq).values_list("seq", "text")
        if not same_position(checked.book.system, text, checked.snapshots.get(seq, ""))
    ]
    if kept_proof(game) and game.proof != proof_to_keep(game, checked):
        faults.append("its stored proof differs from the log")
    if game.entries.filter(seq__gt=Game.objects.filter(pk=game.pk).values("seq")).exists():
        faults.append("its log goes on past the recorded last entry")
    if bot_to_act(game) and game.bot_due_at is None:
        faults.append("a bot is to act, but none is recorded as due")
    return faults


def check_stored_log(game: Game, keep_snapshots: bool = True) -> CheckedLog:
    # No entry belongs at 0, so one that stands there must break the chain.
    rows = StoredRows(game, after=-1)
    checked = check_log(system_named(game.system), game.key, rows, keep_snapshots)
    if checked.book.seq < game.seq:
        raise BrokenLog(checked.book.seq + 1, "it is missing")
    return checked


def summary_from_log(game: Game, checked: CheckedLog) -> dict[str, object]:
    if game.status == Game.Status.VOID:
        return {"waiting_on": "", "winners": []}
    book = checked.book
    question, outcome = book.question(), book.system.outcome(book.state)
    return {
        "status": "active" if question else "finished",
        "waiting_on": question.seat if question else "",
        "winners": list(outcome.winners) if outcome else [],
        "dice": dice_of(checked),
    }


def dice_of(checked: CheckedLog) -> str:
    return (Game.Dice.TABLE if checked.at_table else Game.Dice.THESEUS).value
