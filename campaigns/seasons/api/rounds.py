"""Rounds and their matches."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.games.api.requests import dice_field
from campaigns.seasons.api.base import SeasonView, SectorField, Shape, ids_field
from campaigns.seasons.api.seasons import MissionSerializer
from campaigns.seasons.models import Match, Round
from campaigns.seasons.operations import online, rounds
from campaigns.seasons.operations.absences import postpone
from campaigns.seasons.operations.appointments import agree_time
from campaigns.seasons.operations.mistakes import take_back_round
from campaigns.seasons.queries.appointments import agreed_times
from campaigns.seasons.queries.limits import limit_of
from campaigns.seasons.queries.pairings import warnings
from campaigns.seasons.queries.stakes import sector_id_at
from campaigns.seasons.state import SeasonState


class NewRoundSerializer(Shape):
    publish = s.BooleanField(default=False)
    knockout = s.BooleanField(default=False, help_text="Begin the knockout now.")


class SeatingSerializer(Shape):
    tables = s.ListField(child=ids_field(), max_length=512, help_text="A table of one is a bye.")


class DeadlineSerializer(Shape):
    deadline = s.DateTimeField(allow_null=True)


class MatchTimeSerializer(Shape):
    when = s.DateTimeField(allow_null=True)


class MatchSerializer(Shape):
    id = s.IntegerField()
    table = s.IntegerField()
    entrants = ids_field()
    game = s.IntegerField(allow_null=True)
    postponed = s.BooleanField()
    sector = SectorField(help_text="What it is fought over, on a map.")
    scenario = s.CharField(help_text="The round's, unless the table plays its sector's.")
    when = s.DateTimeField(allow_null=True, help_text="The time that its players agreed.")
    report = s.IntegerField(allow_null=True, help_text="Its result, or else an open report.")
    winners = ids_field(allow_null=True, help_text="Null until a result is confirmed.")


class RoundSerializer(Shape):
    number = s.IntegerField()
    knockout = s.BooleanField()
    published = s.BooleanField()
    deadline = s.DateTimeField(allow_null=True)
    limit = s.IntegerField()
    mission = MissionSerializer()
    matches = MatchSerializer(many=True)
    byes = s.ListField(child=s.IntegerField())
    warnings = s.ListField(child=s.CharField(), help_text="What pairing could not avoid.")


class PlaySerializer(Shape):
    dice = dice_field(default="theseus", help_text="With `table`, people type real dice.")


class BegunMatchSerializer(Shape):
    game = s.IntegerField()


def round_data(state: SeasonState, round: Round) -> Any:
    matches = round.matches.all()
    shown = ("number", "knockout", "published", "deadline", "mission")
    whole = {name: getattr(round, name) for name in shown} | {
        "matches": [_match(state, match) for match in matches if not match.is_bye],
        "limit": limit_of(state.season, round),
        "byes": [match.entrants[0] for match in matches if match.is_bye],
        "warnings": warnings(state, round),
    }
    return RoundSerializer(whole).data


def _match(state: SeasonState, match: Match) -> dict[str, Any]:
    played, report = state.results.get(match.pk), state.open_report_of.get(match.pk)
    return {
        "id": match.pk,
        "table": match.table,
        "entrants": match.entrants,
        "game": match.game_id,
        "sector": sector_id_at(state, match),
        "scenario": match.mission.scenario,
        "when": agreed_times(state).get(match.pk),
        "postponed": match.pk in state.postponed,
        "report": played.report if played else report and report.pk,
        "winners": played and played.battle.winners,
    }


class RoundAction(SeasonView):
    def reply(self, number: int, status: int = 200) -> Response:
        state = self.reloaded()
        return Response(round_data(state, self.actor.round(state, number)), status)


class RoundsView(RoundAction):
    costly_methods = ["POST"]

    @extend_schema(responses=RoundSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """The published rounds and, for an organiser, the draft."""
        seen = self.actor.rounds(self.state)
        return self.page(seen, lambda page: [round_data(self.state, round) for round in page])

    @extend_schema(request=NewRoundSerializer, responses={201: RoundSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Pair the next round, in place of any draft."""
        asked = self.body(NewRoundSerializer)
        pair = online.pair_round if asked["publish"] else rounds.draft_round
        return self.reply(pair(self.season, self.actor, asked["knockout"]).number, 201)


class RoundView(RoundAction):
    @extend_schema(responses=RoundSerializer)
    def get(self, request: Request, id: int, number: int) -> Response:
        return Response(round_data(self.state, self.actor.round(self.state, number)))

    @extend_schema(request=DeadlineSerializer, responses=RoundSerializer)
    def patch(self, request: Request, id: int, number: int) -> Response:
        rounds.set_deadline(self.season, self.actor, number, **self.body(DeadlineSerializer))
        return self.reply(number)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, number: int) -> Response:
        """Take back the newest round, if nothing in it is played or under way."""
        take_back_round(self.season, self.actor, number)
        return Response(status=204)


class PostponeView(SeasonView):
    @extend_schema(request=None, responses=MatchSerializer)
    def post(self, request: Request, id: int, match: int) -> Response:
        """The match stays open, and the next round can be paired."""
        return self._set(match, postponed=True)

    @extend_schema(responses={200: MatchSerializer})
    def delete(self, request: Request, id: int, match: int) -> Response:
        """Take the postponement back."""
        return self._set(match, postponed=False)

    def _set(self, match: int, postponed: bool) -> Response:
        postpone(self.season, self.actor, match, postponed)
        state = self.reloaded()
        return Response(MatchSerializer(_match(state, state.match(match))).data)


class MatchTimeView(SeasonView):
    @extend_schema(request=MatchTimeSerializer, responses=MatchSerializer)
    def put(self, request: Request, id: int, match: int) -> Response:
        """Record when the match will be played, for the calendar. Null clears it."""
        agree_time(self.season, self.actor, match, **self.body(MatchTimeSerializer))
        state = self.reloaded()
        return Response(MatchSerializer(_match(state, state.match(match))).data)


class DraftView(RoundAction):
    @extend_schema(request=SeatingSerializer, responses=RoundSerializer)
    def put(self, request: Request, id: int) -> Response:
        """Seat the draft by hand."""
        draft = rounds.adjust_draft(self.season, self.actor, **self.body(SeatingSerializer))
        return self.reply(draft.number)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        rounds.discard_draft(self.season, self.actor)
        return Response(status=204)


class PublishView(RoundAction):
    costly_methods = ["POST"]

    @extend_schema(request=None, responses=RoundSerializer)
    def post(self, request: Request, id: int) -> Response:
        return self.reply(online.publish_round(self.season, self.actor).number)


class PlayView(SeasonView):
    @extend_schema(request=PlaySerializer, responses={201: BegunMatchSerializer})
    def post(self, request: Request, id: int, match: int | None = None) -> Response:
        """Begin a match online: the one named, or the next mission of a one-table campaign."""
        game = online.play_match(self.season, self.actor, match, **self.body(PlaySerializer))
        return Response({"game": game.pk}, 201)
