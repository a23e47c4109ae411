"""Entrants and their forces."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import caller
from campaigns.base.errors import Refused
from campaigns.rosters.api.downloads import DownloadView, export_schema
from campaigns.rosters.choices import picked_roster
from campaigns.rosters.costs import admit_export
from campaigns.seasons.api import entrant_shapes as shapes
from campaigns.seasons.api.base import REPEATABLE, SeasonView
from campaigns.seasons.api.entrant_shapes import EntrantSerializer, entrants_data
from campaigns.seasons.costs import queue_if_large
from campaigns.seasons.models import Season
from campaigns.seasons.operations import withdrawals
from campaigns.seasons.operations.absences import mark_away
from campaigns.seasons.operations.entrants import Applicant, amend_entrant, enter
from campaigns.seasons.operations.forces import (
    adjust_level,
    approve_levels,
    choose_upgrades,
    refit,
    set_extra_points,
)
from campaigns.seasons.operations.mistakes import remove_entrant
from campaigns.seasons.operations.people import claim_guest, renew_guest_link
from campaigns.seasons.operations.war import choose_team
from campaigns.seasons.queries.exports import download_force
from campaigns.seasons.queries.limits import limit_for
from campaigns.seasons.queries.seasons import guest_with, invited_to
from campaigns.seasons.state import load


class EntrantAction(SeasonView):
    def reply(self, entrant: int) -> Response:
        state = self.reloaded()
        return Response(entrants_data(state, self.actor, [state.entrant(entrant)])[0])


class EntrantsView(SeasonView):
    costly_methods = ["POST"]

    @extend_schema(responses=EntrantSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        entrants = list(self.state.entrants.values())
        return self.page(entrants, lambda page: entrants_data(self.state, self.actor, page))

    @extend_schema(
        request=shapes.NewEntrantSerializer,
        responses={201: EntrantSerializer},
        parameters=[REPEATABLE],
    )
    def post(self, request: Request, id: int) -> Response:
        """An organiser enters a player, a guest, a bot or, in a campaign, their own force."""
        self.actor.must_organise(self.state)
        asked = self.body(shapes.NewEntrantSerializer)
        if not (self.season.is_campaign or asked["player"] or asked["guest"] or asked["bot"]):
            if not asked["name"]:
                raise Refused("An entrant needs a name, a player or a bot.", "name")
            asked["guest"] = asked["name"]
        return _enter(self, self.season, asked)


class InvitationView(SeasonView):
    costly_methods = ["POST"]

    @extend_schema(
        request=shapes.OwnEntrySerializer,
        responses={201: EntrantSerializer},
        parameters=[REPEATABLE],
    )
    def post(self, request: Request, token: str) -> Response:
        """Enter the campaign or league whose invitation this is."""
        return _enter(self, invited_to(token), self.body(shapes.OwnEntrySerializer), token)


def _enter(view: SeasonView, season: Season, asked: Any, invitation: str = "") -> Response:
    source = asked.pop("roster"), asked.pop("starter")
    roster = picked_roster(view.actor.user, season.system, limit_for(load(season), None), *source)
    applicant = Applicant(**asked, roster=roster, source=repr(source))
    entrant = enter(season, view.actor, applicant, invitation, view.key)
    return Response(entrants_data(load(season), view.actor, [entrant])[0], 201)


class GuestView(SeasonView):
    permission_classes = [AllowAny]

    @extend_schema(responses=EntrantSerializer)
    def get(self, request: Request, token: str) -> Response:
        """A guest's place. The token, sent as a `Guest-Token` header, acts for the guest."""
        entrant = guest_with(token)
        queue_if_large(request, Season.objects.filter(pk=entrant.season_id))
        return Response(entrants_data(load(entrant.season), self.actor, [entrant])[0])


class ClaimView(SeasonView):
    @extend_schema(request=None, responses=EntrantSerializer)
    def post(self, request: Request, token: str) -> Response:
        """Take a guest's place and history into the caller's account."""
        entrant = claim_guest(token, caller(request))
        return Response(entrants_data(load(entrant.season), self.actor, [entrant])[0])


class EntrantView(EntrantAction):
    @extend_schema(responses=EntrantSerializer)
    def get(self, request: Request, id: int, entrant: int) -> Response:
        return Response(entrants_data(self.state, self.actor, [self.state.entrant(entrant)])[0])

    @extend_schema(request=shapes.EntrantChangeSerializer, responses=EntrantSerializer)
    def patch(self, request: Request, id: int, entrant: int) -> Response:
        asked = self.body(shapes.EntrantChangeSerializer)
        if "team" in asked:
            choose_team(self.season, self.actor, entrant, asked.pop("team"))
        amend_entrant(self.season, self.actor, entrant, **asked)
        return self.reply(entrant)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, entrant: int) -> Response:
        """Remove an entrant who has not played."""
        remove_entrant(self.season, self.actor, entrant)
        return Response(status=204)


class AwayView(EntrantAction):
    @extend_schema(request=shapes.AwaySerializer, responses=EntrantSerializer)
    def post(self, request: Request, id: int, entrant: int) -> Response:
        """Say which of the coming rounds the entrant misses, in place of any earlier list."""
        mark_away(self.season, self.actor, entrant, **self.body(shapes.AwaySerializer))
        return self.reply(entrant)


class ExportView(SeasonView, DownloadView):
    @export_schema
    def get(self, request: Request, id: int, entrant: int, kind: str) -> HttpResponse:
        admit_export(request, kind)
        return download_force(self.state, entrant, kind, request.query_params.get("paper"))


class RefitView(EntrantAction):
    @extend_schema(request=shapes.RefitSerializer, responses=EntrantSerializer)
    def post(self, request: Request, id: int, entrant: int) -> Response:
        """Register a roster, or refit a force."""
        self.actor.must_speak_for(self.state, entrant)
        asked, season = self.body(shapes.RefitSerializer), self.season
        source = asked["roster"], asked["starter"]
        roster = picked_roster(
            self.actor.user, season.system, limit_for(self.state, entrant), *source
        )
        if roster is None:
            raise Refused("Name a roster or a starter force.", "roster")
        refit(season, self.actor, entrant, roster, asked["reason"])
        return self.reply(entrant)


class PointsView(EntrantAction):
    @extend_schema(request=shapes.ExtraPointsSerializer, responses=EntrantSerializer)
    def post(self, request: Request, id: int, entrant: int) -> Response:
        asked = self.body(shapes.ExtraPointsSerializer)
        set_extra_points(self.season, self.actor, entrant, **asked)
        return self.reply(entrant)


class GuestLinkView(EntrantAction):
    @extend_schema(request=None, responses=EntrantSerializer)
    def post(self, request: Request, id: int, entrant: int) -> Response:
        """Replace a guest's token."""
        renew_guest_link(self.season, self.actor, entrant)
        return self.reply(entrant)


class UpgradeView(EntrantAction):
    @extend_schema(request=shapes.UpgradeSerializer, responses=EntrantSerializer)
    def post(self, request: Request, id: int, entrant: int) -> Response:
        asked = self.body(shapes.UpgradeSerializer)
        bonuses = {asked["track"]: asked["bonus"]}
        choose_upgrades(self.season, self.actor, entrant, bonuses)
        return self.reply(entrant)


class ApproveView(EntrantAction):
    @extend_schema(request=None, responses=EntrantSerializer)
    def post(self, request: Request, id: int, entrant: int) -> Response:
        """Approve the levels that a force came with."""
        approve_levels(self.season, self.actor, entrant)
        return self.reply(entrant)


class AdjustView(EntrantAction):
    @extend_schema(request=shapes.AdjustmentSerializer, responses=EntrantSerializer)
    def post(self, request: Request, id: int, entrant: int) -> Response:
        asked = self.body(shapes.AdjustmentSerializer)
        adjust_level(self.season, self.actor, entrant, asked.pop("track"), **asked)
        return self.reply(entrant)


class WithdrawView(EntrantAction):
    @extend_schema(request=None, responses=EntrantSerializer)
    def post(self, request: Request, id: int, entrant: int) -> Response:
        withdrawals.withdraw(self.season, self.actor, entrant)
        return self.reply(entrant)


class ReinstateView(EntrantAction):
    @extend_schema(request=None, responses=EntrantSerializer)
    def post(self, request: Request, id: int, entrant: int) -> Response:
        withdrawals.reinstate(self.season, self.actor, entrant)
        return self.reply(entrant)
