"""Plain SQL must give and store what the ORM does."""

from django.forms.models import model_to_dict

from campaigns.base import rows
from campaigns.games.models import Game, Seat
from campaigns.games.queries.rows import game_with_seats


def test_rows_are_read_and_written_as_the_orm_does_it(ripley, django_assert_num_queries):
    rows.insert(Game(name="50% ✓", winners=["north"], public=True, created_by=ripley))
    game = Game.objects.get()
    assert (game.name, game.winners, game.public) == ("50% ✓", ["north"], True)
    Seat.objects.create(game=game, name="north", player=ripley)
    Seat.objects.create(game=game, name="south", bot="random")

    game.proof, game.bot_due_at, game.name = {"sound": True}, game.created_at, "Not stored"
    rows.update(game, ["proof", "bot_due_at"])
    read = game_with_seats(game.pk)

    assert model_to_dict(read) == model_to_dict(game) | {"name": "50% ✓"}
    with django_assert_num_queries(0):
        assert [seat.player_name for seat in read.seats.all()] == ["ripley", None]
    assert [seat.name for seat in read.seats.filter(bot="random")] == ["south"]
    assert game_with_seats(game.pk + 1) is game_with_seats(2**63) is None
