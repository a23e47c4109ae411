from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_view
from msgspec import to_builtins
from rest_framework import generics
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.accounts.callers import caller
from campaigns.base.api.paging import page_of_large_items
from campaigns.base.api.parsing import parsed
from campaigns.base.turns.costs import count
from campaigns.library import operations
from campaigns.library.costs import CHECKS
from campaigns.library.models import LibraryFile
from campaigns.library.queries import files_of, files_shared_with, open_file, own_file


class _Text(s.Serializer[Any]):
    text = s.CharField(trim_whitespace=False, allow_blank=True, help_text="The file, as TOML.")


class NewLibraryFile(_Text):
    system = s.CharField(max_length=40, help_text="A game's id, or `war` for a campaign's map.")
    key = s.CharField(max_length=40, help_text="Its key in a new game's `files`, or `map`.")


class LibraryText(_Text):
    revision = s.IntegerField(
        required=False,
        min_value=0,
        max_value=2**31 - 1,
        help_text="The revision that you edited. If another has been saved since, it is a 409.",
    )


class LibraryCheck(NewLibraryFile):
    with_content = s.BooleanField(default=False, help_text="Also give the data for an editor.")


class LibraryFilter(s.Serializer[Any]):
    shared = s.BooleanField(default=False, help_text="List what others share, and not your own.")


class StoredLibraryFile(s.ModelSerializer[LibraryFile]):
    url = s.CharField(source="get_absolute_url")
    scenario = s.CharField(help_text="The scenario to play it under, or empty for any.")
    owner = s.CharField(source="owner.username")
    revision = s.IntegerField()
    shared = s.BooleanField(help_text="Whether every member may read, play and copy it.")

    class Meta:
        model = LibraryFile
        fields = [
            "id",
            "url",
            "system",
            "key",
            "scenario",
            "name",
            "summary",
            "text",
            "updated_at",
            "owner",
            "revision",
            "shared",
        ]


class LibraryItem(s.Serializer[Any]):
    title = s.CharField()
    text = s.CharField()
    fault = s.CharField(help_text="What is wrong with this card, if anything is.")


class LibraryVerdict(s.Serializer[Any]):
    fault = s.CharField(default="", help_text="The first thing that is wrong, if anything is.")
    summary = s.CharField(default="")
    items = LibraryItem(many=True, default=list)
    caution = s.CharField(default="", help_text="What keeps some games from using a sound file.")
    content = s.JSONField(required=False, allow_null=True, help_text="Its shape may change.")


@extend_schema_view(get=extend_schema(parameters=[LibraryFilter]))
class Files(generics.ListAPIView[LibraryFile]):
    """The caller's own missions, decks and maps, or those that other members share."""

    queryset = LibraryFile.objects.none()
    serializer_class = StoredLibraryFile
    filter_backends = ()

    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        shared = parsed(LibraryFilter, request.query_params)["shared"]
        files = (files_shared_with if shared else files_of)(caller(request)).select_related("owner")
        return page_of_large_items(request, files, lambda file: StoredLibraryFile(file).data)

    @extend_schema(request=NewLibraryFile, responses={201: StoredLibraryFile})
    def post(self, request: Request) -> Response:
        """Keep a file, if a new game would accept it."""
        count(request, CHECKS)
        file = operations.add_file(caller(request), **parsed(NewLibraryFile, request.data))
        return Response(StoredLibraryFile(file).data, 201)


class Check(APIView):
    @extend_schema(request=LibraryCheck, responses=LibraryVerdict)
    def post(self, request: Request) -> Response:
        """Check a file, and store nothing."""
        count(request, CHECKS)
        asked = parsed(LibraryCheck, request.data)
        fault, reading = operations.check_file(asked["system"], asked["key"], asked["text"])
        verdict = {
            "fault": fault,
            "summary": "" if fault else reading.summary,
            "items": reading.items,
            "caution": reading.caution,
            "content": to_builtins(reading.content) if asked["with_content"] else None,
        }
        return Response(LibraryVerdict(verdict).data)


class OneFile(APIView):
    @extend_schema(responses=StoredLibraryFile)
    def get(self, request: Request, id: int) -> Response:
        return Response(StoredLibraryFile(open_file(caller(request), id)).data)

    @extend_schema(request=LibraryText, responses=StoredLibraryFile)
    def put(self, request: Request, id: int) -> Response:
        file = own_file(caller(request), id)
        count(request, CHECKS)
        operations.rewrite_file(file, **parsed(LibraryText, request.data))
        return Response(StoredLibraryFile(file).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        operations.delete_file(own_file(caller(request), id))
        return Response(status=204)


class Share(APIView):
    @extend_schema(request=None, responses=StoredLibraryFile)
    def post(self, request: Request, id: int) -> Response:
        """Let every member of the site read, play and copy the file."""
        user = caller(request)
        file = operations.share_file(open_file(user, id), user, shared=True)
        return Response(StoredLibraryFile(file).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Stop sharing the file. Games, seasons and members keep the copies that they took."""
        user = caller(request)
        operations.share_file(open_file(user, id), user, shared=False)
        return Response(status=204)
