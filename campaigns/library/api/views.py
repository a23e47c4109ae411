from typing import Any

from drf_spectacular.utils import extend_schema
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
from campaigns.library.queries import files_of, own_file
from engine.core.errors import BadData


class LibraryText(s.Serializer[Any]):
    text = s.CharField(trim_whitespace=False, allow_blank=True, help_text="The file, as TOML.")


class NewLibraryFile(LibraryText):
    system = s.CharField(max_length=40)
    key = s.CharField(max_length=40, help_text="Its key in a new game's `files`.")


class StoredLibraryFile(s.ModelSerializer[LibraryFile]):
    url = s.CharField(source="get_absolute_url")
    scenario = s.CharField(help_text="The scenario to play it under, or empty for any.")

    class Meta:
        model = LibraryFile
        fields = ["id", "url", "system", "key", "scenario", "name", "summary", "text", "updated_at"]


class LibraryItem(s.Serializer[Any]):
    title = s.CharField()
    text = s.CharField()


class LibraryVerdict(s.Serializer[Any]):
    fault = s.CharField(default="", help_text="The first thing that is wrong, if anything is.")
    summary = s.CharField(default="")
    items = LibraryItem(many=True, default=list)


class Files(generics.ListAPIView[LibraryFile]):
    """The caller's own missions and decks."""

    queryset = LibraryFile.objects.none()
    serializer_class = StoredLibraryFile
    filter_backends = ()

    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        files = files_of(caller(request))
        return page_of_large_items(request, files, lambda file: StoredLibraryFile(file).data)

    @extend_schema(request=NewLibraryFile, responses={201: StoredLibraryFile})
    def post(self, request: Request) -> Response:
        """Keep a file, if a new game would accept it."""
        count(request, CHECKS)
        file = operations.add_file(caller(request), **parsed(NewLibraryFile, request.data))
        return Response(StoredLibraryFile(file).data, 201)


class Check(APIView):
    @extend_schema(request=NewLibraryFile, responses=LibraryVerdict)
    def post(self, request: Request) -> Response:
        """Check a file, and store nothing."""
        count(request, CHECKS)
        try:
            reading = operations.read_file(**parsed(NewLibraryFile, request.data))
        except BadData as fault:
            return Response({"fault": str(fault), "summary": "", "items": []})
        return Response(LibraryVerdict(reading).data)


class OneFile(APIView):
    @extend_schema(responses=StoredLibraryFile)
    def get(self, request: Request, id: int) -> Response:
        return Response(StoredLibraryFile(own_file(caller(request), id)).data)

    @extend_schema(request=LibraryText, responses=StoredLibraryFile)
    def put(self, request: Request, id: int) -> Response:
        file = own_file(caller(request), id)
        count(request, CHECKS)
        operations.rewrite_file(file, parsed(LibraryText, request.data)["text"])
        return Response(StoredLibraryFile(file).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        operations.delete_file(own_file(caller(request), id))
        return Response(status=204)
