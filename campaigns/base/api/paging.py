from typing import Any

from rest_framework.pagination import LimitOffsetPagination
from rest_framework.response import Response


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
