"""The organisers' own counters and titles. Every route replies with all of them."""

from drf_spectacular.utils import extend_schema
from msgspec import structs
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.base.api.parsing import parsed
from campaigns.seasons.api.base import OptionalText, SeasonView, Shape, id_field
from campaigns.seasons.facts import CounterSet
from campaigns.seasons.operations import counters
from campaigns.seasons.operations.counters import LARGEST_STEP, LARGEST_VALUE, LONGEST_NAME
from campaigns.seasons.queries.counters import counter_values, counters_of, titles_of
from campaigns.seasons.state import SeasonState


def _step(help_text: str) -> s.IntegerField:
    return s.IntegerField(
        default=0, min_value=-LARGEST_STEP, max_value=LARGEST_STEP, help_text=help_text
    )


class CounterNameSerializer(Shape):
    name = s.CharField(max_length=LONGEST_NAME, source="counter")


class CounterRulesSerializer(CounterNameSerializer):
    start = _step("What each entrant starts with.")
    win = _step("What a win adds.")
    draw = _step("What a draw or a shared win adds.")
    loss = _step("What a loss adds.")
    capture = _step("What taking a sector adds.")


class CounterSerializer(CounterRulesSerializer):
    values = s.DictField(child=s.IntegerField(), help_text="By entrant.")


class CounterValueSerializer(Shape):
    name = s.CharField(max_length=LONGEST_NAME)
    value = s.IntegerField(min_value=-LARGEST_VALUE, max_value=LARGEST_VALUE)
    reason = OptionalText(max_length=250)


class TitleSerializer(Shape):
    title = s.CharField(max_length=LONGEST_NAME)
    entrant = id_field(allow_null=True, source="entrant_id", help_text="Null takes it away.")
    reason = OptionalText(max_length=250)


class CountersSerializer(Shape):
    counters = CounterSerializer(many=True)
    titles = s.DictField(child=s.IntegerField(), help_text="The entrant who holds each.")


def _reply(state: SeasonState) -> Response:
    values = counter_values(state)
    rows = [structs.asdict(r) | {"values": values[n]} for n, r in counters_of(state).items()]
    return Response(CountersSerializer({"counters": rows, "titles": titles_of(state)}).data)


class CountersView(SeasonView):
    @extend_schema(responses=CountersSerializer)
    def get(self, request: Request, id: int) -> Response:
        return _reply(self.state)

    @extend_schema(request=CounterRulesSerializer, responses=CountersSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Add a counter, or change the rules of the one with this name."""
        rules = CounterSet(**self.body(CounterRulesSerializer))
        counters.set_counter(self.season, self.actor, rules)
        return _reply(self.reloaded())

    @extend_schema(parameters=[CounterNameSerializer], responses={200: CountersSerializer})
    def delete(self, request: Request, id: int) -> Response:
        self.actor.must_organise(self.state)
        name = parsed(CounterNameSerializer, request.query_params)["counter"]
        counters.drop_counter(self.season, self.actor, name)
        return _reply(self.reloaded())


class CounterValueView(SeasonView):
    @extend_schema(request=CounterValueSerializer, responses=CountersSerializer)
    def post(self, request: Request, id: int, entrant: int) -> Response:
        """Set an entrant's value of a counter."""
        asked = self.body(CounterValueSerializer)
        counters.set_counter_value(self.season, self.actor, entrant, **asked)
        return _reply(self.reloaded())


class TitlesView(SeasonView):
    @extend_schema(request=TitleSerializer, responses=CountersSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Give a title, pass it on, or take it away."""
        counters.give_title(self.season, self.actor, **self.body(TitleSerializer))
        return _reply(self.reloaded())
