"""What the games' routes reply. Views, actions and events have each game's own shape."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from campaigns.games.api.clock_shapes import GameClock
from campaigns.games.models import Game, Message, Seat
from campaigns.games.queries.clocks import show_clock
from campaigns.games.queries.positions import ShownGame
from engine.core.dice import commitment

_CLOCK = GameClock()


class _Reply(s.Serializer[Any]):
    pass


def _names(**options: Any) -> s.ListField:
    return s.ListField(child=s.CharField(), **options)


class GameSeat(s.ModelSerializer[Seat]):
    seat = s.CharField(source="name")
    player = s.CharField(source="player_name", allow_null=True)
    bot = s.SerializerMethodField()
    open = s.BooleanField(source="is_open")
    accepted = s.BooleanField(help_text="False until a member who was named accepts or moves.")
    stood_in = s.BooleanField(help_text="Whether a bot has played for the seat's player.")

    class Meta:
        model = Seat
        fields = ["seat", "player", "bot", "open", "accepted", "stood_in"]

    def get_bot(self, seat: Seat) -> str | None:
        return seat.bot or None


class GameSummary(s.ModelSerializer[Game]):
    url = s.CharField(source="get_absolute_url")
    winners = _names()
    waiting_on = s.SerializerMethodField()
    seats = GameSeat(many=True)
    rated = s.BooleanField(source="is_rated")

    class Meta:
        model = Game
        fields = [
            *("id", "url", "name", "system", "scenario", "status", "seq", "winners", "waiting_on"),
            *("seats", "rated", "public", "origin", "created_at", "moved_at", "dice"),
        ]

    def get_waiting_on(self, game: Game) -> list[str]:
        return [game.waiting_on] if game.waiting_on else []


@extend_schema_field(
    {
        "type": "object",
        "required": ["label", "action"],
        "properties": {
            "label": {"type": "string"},
            "action": {"type": "object"},
            "detail": {},
            "usual": {"type": "boolean", "description": "Marks the question's usual answer."},
        },
    }
)
class _Offer(s.JSONField):
    """Passed through as the engine built it."""


class BlockedAction(_Reply):
    label = s.CharField()  # type: ignore[assignment]
    reason = s.CharField()


class PendingUndo(_Reply):
    seat = s.CharField()
    to = s.IntegerField(source="to_seq")
    waiting_on = _names()


class UndoState(_Reply):
    possible = s.BooleanField()
    needs_consent = s.BooleanField()
    request = PendingUndo(allow_null=True)


class Visitor(_Reply):
    seats = _names(help_text="The caller's own, including any that a bot plays for them.")
    playing = _names()
    organiser = s.BooleanField(source="organises")
    may_chat = s.BooleanField(source="takes_part")
    may_share = s.BooleanField()
    is_challenged = s.BooleanField(help_text="Whether the caller has yet to accept or decline.")
    may_withdraw = s.BooleanField()
    may_list = s.BooleanField()
    may_rematch = s.BooleanField()
    may_swap_sides = s.BooleanField()
    may_have_hints = s.BooleanField()
    voiding = s.CharField(help_text="How the caller can void it: no, alone, ask, agree or wait.")


class AwaitedRoll(_Reply):
    sides = s.IntegerField()
    count = s.IntegerField()
    label = s.CharField()  # type: ignore[assignment]
    whose = s.CharField(help_text="The seat whose dice they are, if they are anyone's.")


class OpenOrder(_Reply):
    entry = s.IntegerField()
    number = s.IntegerField()
    text = s.CharField()
    left = s.IntegerField(help_text="How many more wait behind it.")
    view = s.JSONField(help_text="The position just after its entry.")


class ContestableCorrection(_Reply):
    seq = s.IntegerField()
    needs_consent = s.BooleanField(help_text="Whether a move or a roll has followed it.")


class NamedThing(_Reply):
    id = s.CharField()
    name = s.CharField()


class OfferedCorrection(_Reply):
    kind = s.CharField()
    title = s.CharField()
    targets = NamedThing(many=True)
    places = NamedThing(many=True, allow_null=True, help_text="Null if it takes no `to`.")


class GameCorrections(_Reply):
    seq = s.IntegerField()
    obstacle = s.CharField(help_text="Why none can be made just now, if that is so.")
    kinds = OfferedCorrection(many=True)


class GameState(_Reply):
    id = s.IntegerField(source="game.pk")
    url = s.CharField(source="game.get_absolute_url")
    name = s.CharField(source="game.name")
    system = s.CharField(source="game.system")
    scenario = s.CharField(source="game.scenario")
    seq = s.IntegerField(source="position.seq")
    last_seq = s.IntegerField()
    status = s.ChoiceField(Game.Status.values)
    winners = _names()
    reason = s.CharField(help_text="Why the game ended, or was voided.")
    waiting_on = _names(source="position.waiting_on")
    seat = s.CharField(allow_null=True, help_text="Whose view this is: null for a spectator's.")
    view = s.JSONField(source="position.view")
    prompt = s.CharField(source="position.prompt")
    actions = s.ListField(child=_Offer(), source="position.actions")
    blocked = BlockedAction(many=True, source="position.blocked")
    asides = s.ListField(child=_Offer(), source="position.asides")
    dice = s.ChoiceField(Game.Dice.choices, source="game.dice")
    bot_dice = s.ChoiceField(Game.Dice.choices, source="game.bot_dice")
    roll = AwaitedRoll(source="position.roll", allow_null=True)
    order = OpenOrder(allow_null=True, help_text="What to do next with a bot's real pieces.")
    contestable = ContestableCorrection(many=True)
    last_move = s.IntegerField(help_text="The seq of this seat's latest action, or 0.")
    undo = UndoState()
    clock = s.SerializerMethodField()
    seats = GameSeat(many=True, source="game.seats")
    you = Visitor(source="access")
    invitations = s.SerializerMethodField(help_text="The link that fills each open seat.")
    rated = s.BooleanField(source="game.is_rated")
    listed = s.BooleanField(source="game.listed")
    rematch = s.IntegerField(source="game.rematch_id", allow_null=True)
    public = s.BooleanField(source="game.public")
    origin = s.ChoiceField(Game.Origin.values, source="game.origin")
    forked_from = s.IntegerField(source="game.forked_from_id", allow_null=True)
    part_of = s.CharField(source="game.part_of")
    part_of_url = s.CharField(source="game.part_of_url")
    commitment = s.SerializerMethodField(help_text="SHA-256 of the secret behind the dice.")
    fault = s.CharField(help_text="Set if the log is damaged: `view` is the last good one.")

    def get_invitations(self, shown: ShownGame) -> dict[str, str]:
        return shown.access.invitations

    @extend_schema_field(GameClock(allow_null=True))
    def get_clock(self, shown: ShownGame) -> dict[str, Any] | None:
        clock = show_clock(shown.game)
        return _CLOCK.to_representation(clock) if clock else None

    def get_commitment(self, shown: ShownGame) -> str:
        return commitment(shown.game.key)


class GameHint(_Reply):
    seq = s.IntegerField()
    bot = s.CharField()
    label = s.CharField()  # type: ignore[assignment]
    action = s.JSONField()
    reason = s.CharField(allow_blank=True, help_text="What speaks for it, in a sentence.")


class LogEvent(_Reply):
    event = s.JSONField()
    text = s.CharField()
    highlight = s.CharField()


class LogEntry(_Reply):
    seq = s.IntegerField()
    kind = s.ChoiceField(["begin", "act", "aside", "restore", "roll", "correction"])
    seat = s.CharField(allow_null=True)
    actor = s.CharField()
    note = s.CharField()
    restores = s.IntegerField(help_text="For an undo, the entry that it went back to.")
    action = s.JSONField(allow_null=True, help_text="Only for the seat that acted.")
    events = LogEvent(many=True)
    faces = s.ListField(child=s.IntegerField(), help_text="The faces that a person typed.")
    view = s.JSONField(required=False)


class LogPage(_Reply):
    results = LogEntry(many=True)
    next = s.URLField(allow_null=True)


class ChatMessage(s.ModelSerializer[Message]):
    author = s.CharField(source="author.username", allow_null=True)
    code = s.SerializerMethodField(help_text="A notice's kind, such as undo-refused, or empty.")

    class Meta:
        model = Message
        fields = ["id", "author", "notice", "code", "text", "seq", "created_at"]

    def get_code(self, message: Message) -> str:
        return str(message.text_phrase.get("code", "")).rpartition(".")[2]


class TimelineMark(_Reply):
    seq = s.IntegerField()
    kind = s.CharField()
    text = s.CharField()


class TimelinePoint(_Reply):
    seq = s.IntegerField()
    label = s.CharField()  # type: ignore[assignment]
    measures = s.DictField(child=s.DictField(child=s.FloatField()), help_text="By seat and name.")


class GameCasualty(_Reply):
    seat = s.CharField()
    model = s.CharField()
    level = s.IntegerField()
    by_seat = s.CharField(allow_null=True)


class GameOutcome(_Reply):
    winners = _names()
    reason = s.CharField()
    by_objective = s.BooleanField()
    casualties = GameCasualty(many=True)


class GameTimeline(_Reply):
    last_seq = s.IntegerField()
    marks = TimelineMark(many=True)
    undone = s.ListField(child=s.ListField(child=s.IntegerField()))
    series = TimelinePoint(many=True)
    outcome = GameOutcome(allow_null=True)


class GameProof(_Reply):
    sound = s.BooleanField(help_text="Whether the chain, the dice and the rules all check out.")
    fault = s.CharField()
    entries = s.IntegerField()
    rolls = s.IntegerField()
    unaudited = s.IntegerField(
        help_text="Entries of older rules, whose dice were not rolled again."
    )
    typed = s.IntegerField(help_text="Faces that people typed, which are taken on trust.")
    commitment = s.CharField()
    secret = s.CharField()
