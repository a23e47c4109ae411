"""The routes of photos. Their files are served beside the pages, at each photo's `url`."""

from collections.abc import Sequence
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.base.turns.costs import admit
from campaigns.seasons.api.base import SeasonView, Shape
from campaigns.story.api.shapes import (
    CaptionSerializer,
    PhotoSerializer,
    PhotoUploadSerializer,
    PictureUploadSerializer,
)
from campaigns.story.costs import PHOTOS
from campaigns.story.models import Photo
from campaigns.story.operations import photos
from campaigns.story.queries.additions import additions_to, battle_photos


def _listed(rows: Sequence[Photo]) -> Any:
    return PhotoSerializer(rows, many=True).data


class PhotoUpload(SeasonView):
    parser_classes = [MultiPartParser]

    def upload(self, shape: type[Shape]) -> Any:
        self.actor.must_belong(self.state)
        admit(self.request, PHOTOS)
        return self.body(shape)


class BattlePhotosView(PhotoUpload):
    @extend_schema(responses=PhotoSerializer(many=True))
    def get(self, request: Request, id: int, report: int) -> Response:
        additions = additions_to(self.state, [self.state.report(report).pk])
        return self.page(additions[report].photos, _listed)

    @extend_schema(request=PhotoUploadSerializer, responses={201: PhotoSerializer})
    def post(self, request: Request, id: int, report: int) -> Response:
        """Add a photo to a battle. The same file again returns the first photo."""
        asked = self.upload(PhotoUploadSerializer)
        photo = photos.add_photo(self.state, self.actor, report, **asked)
        return Response(PhotoSerializer(photo).data, 201)


class BannerView(PhotoUpload):
    @extend_schema(request=PictureUploadSerializer, responses={201: PhotoSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Set the banner, in place of any earlier one."""
        photo = photos.set_banner(self.state, self.actor, **self.upload(PictureUploadSerializer))
        return Response(PhotoSerializer(photo).data, 201)


class PortraitView(PhotoUpload):
    @extend_schema(request=PictureUploadSerializer, responses={201: PhotoSerializer})
    def post(self, request: Request, id: int, entrant: int) -> Response:
        """Set the portrait, in place of any earlier one."""
        asked = self.upload(PictureUploadSerializer)
        photo = photos.set_portrait(self.state, self.actor, entrant, **asked)
        return Response(PhotoSerializer(photo).data, 201)


class PhotosView(SeasonView):
    @extend_schema(responses=PhotoSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """The photos of every battle, newest first."""
        return self.page(battle_photos(self.state), _listed)


class PhotoView(SeasonView):
    @extend_schema(request=CaptionSerializer, responses=PhotoSerializer)
    def patch(self, request: Request, id: int, photo: int) -> Response:
        changed = photos.set_caption(self.state, self.actor, photo, **self.body(CaptionSerializer))
        return Response(PhotoSerializer(changed).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, photo: int) -> Response:
        """Remove a battle's photo, a banner or a portrait."""
        photos.remove_photo(self.state, self.actor, photo)
        return Response(status=204)
