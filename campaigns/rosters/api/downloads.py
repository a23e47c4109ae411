"""What every route that exports a roster shares."""

from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from campaigns.rosters.files.pdf_file import PAPERS
from campaigns.rosters.files.writing import KINDS

export_schema = extend_schema(
    parameters=[
        OpenApiParameter("kind", str, OpenApiParameter.PATH, enum=list(KINDS)),
        OpenApiParameter("paper", str, enum=list(PAPERS), description="For a PDF; A4 by default."),
    ],
    responses={
        (200, kind.content_type.partition(";")[0]): OpenApiTypes.OBJECT
        if id == "json"
        else OpenApiTypes.BINARY
        for id, kind in KINDS.items()
    },
)


class DownloadView(APIView):
    """The address says which kind of file it gives, whatever the Accept header asks for."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)
