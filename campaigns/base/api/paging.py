"""Pages of a list, bounded in items, and also in bytes where one item can be large."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

import msgspec
from django.db.models import Model, QuerySet
from rest_framework.pagination import LimitOffsetPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

T = TypeVar("T")
M = TypeVar("M", bound=Model)

PAGE_BYTES = 2_000_000
"""A full page of items of an ordinary size is smaller than this, and so is never cut short."""
_ROWS_AT_ONCE = 10


def pageful(items: Iterable[T]) -> list[T]:
    """The first items, up to and including the one that brings their JSON to `PAGE_BYTES`."""
    page, size = [], 0
    for item in items:
        page.append(item)
        size += len(msgspec.json.encode(item))
        if size >= PAGE_BYTES:
            break
    return page


def page_of_large_items(
    request: Request, rows: QuerySet[M], describe: Callable[[M], Any]
) -> Response:
    """A page like any other, but it reads and describes only as many rows as fit in it."""
    paging = Paging()
    limit, start = paging.get_limit(request) or 1, paging.get_offset(request)
    total = rows.count()
    results = pageful(map(describe, _few_at_a_time(rows, start, min(start + limit, total))))
    end = start + len(results)
    following = replace_query_param(request.build_absolute_uri(), "limit", limit)
    following = replace_query_param(following, "offset", end)
    return Response({"results": results, "next": following if end < total else None})


def _few_at_a_time(rows: QuerySet[M], start: int, end: int) -> Iterator[M]:
    """Only the ids are sorted, because SQLite would hold whole rows in memory to sort them."""
    ids = list(rows.values_list("pk", flat=True)[start:end]) if start < end else []
    for at in range(0, len(ids), _ROWS_AT_ONCE):
        wanted = ids[at : at + _ROWS_AT_ONCE]
        found = rows.order_by().in_bulk(wanted)
        yield from (found[id] for id in wanted if id in found)


class Paging(LimitOffsetPagination):
    """Lists as `{"results", "next"}`."""

    default_limit = 100
    max_limit = 500

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, "next": self.get_next_link()})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        return {
            "type": "object",
            "required": ["results", "next"],
            "properties": {
                "results": schema,
                "next": {"type": "string", "format": "uri", "nullable": True},
            },
        }
