"""Beginning a game: a new one, or a fork or a rematch of one that is over."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.games.clocks import Clock
from campaigns.games.models import Game, Seat
from campaigns.games.notices import notice
from campaigns.games.operations.log import (
    ReadyEntry,
    damage_refused,
    locked,
    post_notice,
    ready,
    store,
    summon_bot,
)
from campaigns.games.queries.log import load, load_last_good, rollers_of, texts
from campaigns.games.queries.opponents import (
    automatic_bot,
    check_bot,
    check_bot_allowance,
    usual_bot,
)
from campaigns.games.queries.repeats import Once
from campaigns.games.roles import Access
from engine.core import notes
from engine.core.entries import Entry, read_entry
from engine.core.logbook import Logbook
from engine.core.setup import GameRequest, SeatRequest
from engine.core.system import System
from engine.systems import system_named

LONGEST_NAME = 200


@dataclass(frozen=True)
class Controller:
    """A person or a bot. With neither, the seat is open to whoever follows its link."""

    player: User | None = None
    bot: str = ""


def create_game(
    system: str,
    request: GameRequest,
    controllers: Mapping[str, Controller],
    *,
    created_by: User | None,
    name: str = "",
    rated: bool = False,
    public: bool = False,
    managed: bool = False,
    part_of: str = "",
    part_of_url: str = "",
    dice: str = Game.Dice.THESEUS,
    bot_dice: str = Game.Dice.TABLE,
    listed: bool = False,
    clock: Clock | None = None,
    once: Once | None = None,
) -> Game:
    """Begin a game. A seat with no controller, such as one the scenario adds, gets a bot.

    A member other than `created_by` is challenged, and has yet to accept.
    """
    store_it = set_up_game(
        system,
        request,
        controllers,
        created_by=created_by,
        name=name,
        rated=rated,
        public=public,
        managed=managed,
        part_of=part_of,
        part_of_url=part_of_url,
        dice=dice,
        bot_dice=bot_dice,
        listed=listed,
        clock=clock,
        once=once,
    )
    return store_it()


def set_up_game(
    system: str,
    request: GameRequest,
    controllers: Mapping[str, Controller],
    *,
    created_by: User | None,
    name: str = "",
    part_of: str = "",
    clock: Clock | None = None,
    once: Once | None = None,
    **fields: bool | str,
) -> Callable[[], Game]:
    """Do the slow part of `create_game`, which writes nothing, and return the part that writes.

    A caller that stores the game inside its own transaction calls this before opening it.
    """
    book = Logbook(system_named(system))
    game = Game(
        system=system,
        scenario=request.scenario,
        secret=secrets.token_hex(32),
        created_by=created_by,
        part_of=part_of[:LONGEST_NAME],
        clock=clock.checked() if clock else {},
        **fields,
    )
    if clock and game.has_typed_dice:
        raise Refused(
            "A game with real dice has no clock, since pieces take time to move.", "clock"
        )
    book.rollers = rollers_of(game, _people(controllers))
    entry = book.begin(request, game.key, created_by.username if created_by else "")
    game.name = (name or book.system.scenarios[request.scenario].name)[:LONGEST_NAME]
    if game.rated and not game.managed:
        _check_fit_to_rate(game, controllers)
    if game.listed and all(each.player or each.bot for each in controllers.values()):
        raise Refused("Only a game with an open seat can be listed.", "listed")
    _check_bots(book.system, controllers)
    added = set(book.system.seats(book.state)) - {wanted.seat for wanted in request.seats}
    automatic = dict.fromkeys(added, Controller(bot=automatic_bot(book.system)))
    return partial(_begin, game, book, ready(book, entry), {**automatic, **controllers}, once)


def create_quick_game(
    system: System[Any],
    user: User,
    seat: str,
    bot: str = "",
    dice: str = Game.Dice.THESEUS,
    once: Once | None = None,
) -> Game:
    """The first scenario with its own forces: `user` in one seat, and bots in the others."""
    scenario = next(iter(system.scenarios.values()))
    request = GameRequest(scenario.id, tuple(map(SeatRequest, scenario.default_seats)))
    bots = dict.fromkeys(scenario.default_seats if bot else (), Controller(bot=bot))
    controllers = bots | {seat: Controller(user)}
    return create_game(system.id, request, controllers, created_by=user, dice=dice, once=once)


def fork_game(
    access: Access,
    at: int,
    controllers: Mapping[str, Controller] | None = None,
    once: Once | None = None,
) -> Game:
    """Play on from entry `at` of a game that is over: unrated, and with fresh dice.

    By default the caller keeps their own seats, or takes the one that is asked, against bots. A
    game with typed dice stays one, since its position may be in the middle of a roll.
    """
    source, user = access.game, access.user
    assert user is not None
    if source.is_active:
        raise Refused("Only a game that is over can be forked.")
    if not 1 <= at <= source.seq or (earlier := load_last_good(source, at)).seq != at:
        raise Refused(f"The game has no readable entry {at}.", "at")
    question = earlier.question()
    if question is None:
        raise Refused("The game was already over there. Choose an earlier moment.", "at")
    _check_bots(earlier.system, controllers or {})
    if controllers is None:
        controllers = dict.fromkeys(access.seats or [question.seat], Controller(user))
    # An imported game may name a bot that this site does not have.
    kept = {
        seat.name: Controller(bot=seat.bot)
        for seat in source.seats.all()
        if seat.bot in earlier.system.bots_for(seat.name)
    }
    game = Game(
        system=source.system,
        scenario=source.scenario,
        name=f"{source.name[: LONGEST_NAME - 30]}, from entry {at}",
        secret=secrets.token_hex(32),
        created_by=user,
        origin=Game.Origin.FORK,
        forked_from=source,
        dice=source.dice,
        bot_dice=source.bot_dice,
    )
    book = Logbook(earlier.system, rollers_of(game, _people(controllers)))
    entry = book.restore(earlier, actor=user.username, note=notes.forked(at))
    return _begin(game, book, ready(book, entry), {**kept, **controllers}, once)


def offer_rematch(access: Access, swap: bool = False) -> Game:
    """Begin a finished game again with fresh dice, as a challenge to its other players.

    A game has one rematch. If that was offered already, by anyone, it is returned instead.
    """
    source, user = access.game, access.user
    if user is None or not access.seats:
        raise PermissionDenied("Only its players can offer a rematch of a game.")
    if not access.may_rematch:
        raise Refused("Only a finished game can have a rematch.")
    if swap and not access.may_swap_sides:
        raise Refused("Only a game of two sides can swap them.", "swap")
    if source.rematch_id:
        return Game.objects.get(pk=source.rematch_id)
    seats = list(source.seats.all())
    controllers = {
        seat.name: Controller(before.player, "" if before.player else before.bot)
        for seat, before in zip(seats, seats[::-1] if swap else seats, strict=True)
    }
    game = _like(source, user)
    with damage_refused():
        start = load(source, 1)
    _check_bots(start.system, controllers)
    book = Logbook(start.system, rollers_of(game, _people(controllers)))
    entry = ready(book, _first_entry_again(source, start, book, game))
    with locked(source):
        if source.rematch_id is None:
            source.rematch_id = _begin(game, book, entry, controllers).pk
            post_notice(source, user, notice("rematch", user.username))
    return Game.objects.get(pk=source.rematch_id)


def _like(source: Game, user: User) -> Game:
    """A game on the same terms. The rematch of a season's match is a friendly game."""
    return Game(
        system=source.system,
        scenario=source.scenario,
        name=source.name,
        secret=secrets.token_hex(32),
        created_by=user,
        origin=source.origin,
        forked_from_id=source.forked_from_id,
        rated=source.rated and not source.managed,
        public=source.public and not source.managed,
        dice=source.dice,
        bot_dice=source.bot_dice,
        clock=source.clock and {**source.clock, "wait_for_all": True},
    )


def _first_entry_again(
    source: Game, start: Logbook[Any], book: Logbook[Any], game: Game
) -> Entry[Any]:
    """A game's first entry holds its forces, map and options from before anything was drawn."""
    codec, actor = book.system.codec, str(game.created_by)
    (text,) = texts(source, until=1)
    first = read_entry(codec, text, 1)
    if first.kind == "begin":
        return book.begin_at(codec.state(first.state), game.key, actor)
    return book.restore(start, actor=actor, note=first.note)


def _check_bots(system: System[Any], controllers: Mapping[str, Controller]) -> None:
    for seat, controller in controllers.items():
        if controller.bot:
            check_bot(system, seat, controller.bot)


def _people(controllers: Mapping[str, Controller]) -> list[str]:
    return [seat for seat, controller in controllers.items() if not controller.bot]


def _check_fit_to_rate(game: Game, controllers: Mapping[str, Controller]) -> None:
    if game.has_typed_dice:
        raise Refused(
            "A game with real dice is rated only in a league or a campaign, where its result is "
            "confirmed like any other from a table.",
            "rated",
        )
    people = [controller.player for controller in controllers.values() if controller.player]
    if any(controller.bot for controller in controllers.values()) or len(set(people)) < len(people):
        raise Refused("A rated game needs a different person in every seat.", "rated")


@transaction.atomic
def _begin(
    game: Game,
    book: Logbook[Any],
    entry: ReadyEntry,
    controllers: Mapping[str, Controller],
    once: Once | None = None,
) -> Game:
    if once:
        # Two presses can arrive together, so the second waits here for the first to commit.
        User.objects.select_for_update(no_key=True).get(pk=game.created_by_id or 0)
        if earlier := once.earlier_game():
            return earlier
        game.request_key = once.digest
    system = book.system
    seats = system.seats(book.state)
    for name in controllers:
        if name not in seats:
            raise Refused(f"There is no seat {name!r}. The seats are {', '.join(seats)}.", "seats")
    if any(name not in controllers or controllers[name].bot for name in seats):
        check_bot_allowance(game.created_by)
    game.save()
    for name in seats:
        controller = controllers.get(name, Controller(bot=usual_bot(system, name)))
        Seat.objects.create(
            game=game,
            name=name,
            player=controller.player,
            bot=controller.bot,
            invitation="" if controller.player or controller.bot else secrets.token_urlsafe(18),
            accepted=not _must_accept(game, controller.player),
        )
    store(game, entry)
    summon_bot(game)
    game.save()
    return game


def _must_accept(game: Game, player: User | None) -> bool:
    """Entering a season is agreeing to its matches, but not to having their dice typed."""
    named = player is not None and game.created_by not in (None, player)
    return named and (game.has_typed_dice or not game.managed)
