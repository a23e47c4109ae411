"""Making a game public or private, and hiding it from one's own list."""

from django.core.exceptions import PermissionDenied

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.games.models import Game, HiddenGame
from campaigns.games.notices import notice
from campaigns.games.operations.log import locked, post_notice
from campaigns.games.roles import access_to


def set_public(game: Game, user: User, public: bool) -> None:
    """Anyone may watch a public game, signed in or not."""
    with locked(game):
        if not access_to(game, user).may_share:
            raise PermissionDenied("You cannot change who may watch this game.")
        if game.public != public:
            game.public = public
            code = "made-public" if public else "made-private"
            post_notice(game, user, notice(code, user.username))


def set_hidden(game: Game, user: User, hidden: bool) -> None:
    """This changes one member's lists. The game, its result and its rating stay as they are."""
    access = access_to(game, user)
    if not (access.seats or access.set_it_up):
        raise PermissionDenied("This game is not on your list.")
    if not hidden:
        HiddenGame.objects.filter(game=game, user=user).delete()
    elif access.may_hide:
        HiddenGame.objects.get_or_create(game=game, user=user)
    else:
        raise Refused("Others are waiting on this game. Finish, concede or decline it first.")
