"""Making a game public or private."""

from django.core.exceptions import PermissionDenied

from campaigns.accounts.models import User
from campaigns.games.models import Game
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
