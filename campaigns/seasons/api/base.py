"""What the routes of campaigns and leagues share."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from django.urls import URLPattern, path
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.fields import empty
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.accounts.callers import visitor
from campaigns.base.api.parsing import parsed
from campaigns.seasons.costs import queue_as_costly, queue_if_large
from campaigns.seasons.models import Season
from campaigns.seasons.queries.seasons import seen_by
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState, load

GUEST_HEADER = "Guest-Token"
REPEATABLE = OpenApiParameter(
    "Idempotency-Key",
    str,
    OpenApiParameter.HEADER,
    description="A repeat of a key returns what the first request made. Without one, the very "
    "same request again is taken for a repeat.",
)
LARGEST_ID = 2**31 - 1


def id_field(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=LARGEST_ID, **options)


def ids_field(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=id_field(), max_length=16, **options)


def sector_field() -> serializers.CharField:
    """The sector that a report stakes."""
    about = "On a map. By default, the match's or the proposed one. Blank stakes nothing."
    return serializers.CharField(
        default=None, allow_null=True, allow_blank=True, max_length=40, help_text=about
    )


class SectorField(serializers.CharField):
    """A sector's id in a reply, or null where nothing is staked."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_null=True, **options)

    def get_attribute(self, instance: Any) -> Any:
        return super().get_attribute(instance) or None


class OptionalText(serializers.CharField):
    """Empty if it is left out, blank or null."""

    def __init__(self, **options: Any) -> None:
        super().__init__(default="", allow_blank=True, allow_null=True, **options)

    def run_validation(self, data: Any = empty) -> Any:
        return super().run_validation(data) or ""


class Shape(serializers.Serializer[Any]):
    pass


class ReasonSerializer(Shape):
    reason = serializers.CharField(max_length=250)


class MemberGuestOrReader(BasePermission):
    """Lets through to the season's own rules: accounts, guests, and anyone who only reads one."""

    def has_permission(self, request: Request, view: APIView) -> bool:
        reads_one = request.method in SAFE_METHODS and "id" in view.kwargs
        return bool(visitor(request) or request.headers.get(GUEST_HEADER) or reads_one)


class SeasonView(GenericAPIView[Any]):
    permission_classes: Sequence[type[BasePermission]] = [MemberGuestOrReader]
    filter_backends = []
    season_kind = ""
    loads_season = True
    costly_methods: Sequence[str] = ()
    state: SeasonState

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.method in self.costly_methods:
            queue_as_costly(request)
        if "id" in kwargs:
            queue_if_large(request, Season.with_deleted.filter(pk=kwargs["id"]))
        if "id" in kwargs and self.loads_season:
            self.state = seen_by(self.actor, self.season_kind, kwargs["id"])

    def finalize_response(
        self, request: Request, response: Response, *args: Any, **kwargs: Any
    ) -> Response:
        # A view is part of a cycle, and collecting a large season with it would be a long pause.
        vars(self).pop("state", None)
        return super().finalize_response(request, response, *args, **kwargs)

    @cached_property
    def actor(self) -> Actor:
        token = self.request.headers.get(GUEST_HEADER)
        return Actor(visitor(self.request), frozenset([token] if token else []))

    @property
    def season(self) -> Season:
        return self.state.season

    @property
    def key(self) -> str:
        return self.request.headers.get(REPEATABLE.name, "")

    def body(self, shape: type[Shape]) -> Any:
        return parsed(shape, self.request.data)

    def reloaded(self) -> SeasonState:
        return load(self.season)

    def page(self, rows: Any, draw: Callable[[Sequence[Any]], Any]) -> Response:
        return self.get_paginated_response(draw(self.paginate_queryset(rows) or []))


def routes(
    views: dict[str, type[SeasonView]], kinds: Sequence[str] = Season.Kind.values
) -> list[URLPattern]:
    """Each view under `campaigns/` and `leagues/`, with the word that each has for `{entrants}`."""
    words = {Season.Kind.CAMPAIGN.value: "forces", Season.Kind.LEAGUE.value: "entrants"}
    return [
        path(f"{kind}s/{route.format(entrants=words[kind])}", view.as_view(season_kind=kind))
        for kind in kinds
        for route, view in views.items()
    ]
