from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.links import link_to
from campaigns.notices.models import Pass
from campaigns.notices.passes import make_pass, revoke_pass
from campaigns.seasons.api.base import SeasonView, Shape

_PURPOSE = [OpenApiParameter("purpose", str, OpenApiParameter.PATH, enum=Pass.Purpose.values)]


class PassSerializer(Shape):
    url = s.CharField(help_text="It needs no sign-in, so it is a secret.")


class PassView(SeasonView):
    @extend_schema(parameters=_PURPOSE, request=None, responses={201: PassSerializer})
    def post(self, request: Request, id: int, purpose: str) -> Response:
        """The caller's own link to the calendar or the TV page. A repeat gives the same link."""
        made = make_pass(self.state, self.actor, purpose)
        return Response({"url": link_to(made.get_absolute_url(), request)}, 201)

    @extend_schema(parameters=_PURPOSE, responses={204: None})
    def delete(self, request: Request, id: int, purpose: str) -> Response:
        revoke_pass(self.state, self.actor, purpose)
        return Response(status=204)
