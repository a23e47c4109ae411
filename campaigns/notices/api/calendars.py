from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from campaigns.base.api.parsing import parsed
from campaigns.notices.calendars import calendar_file
from campaigns.rosters.api.downloads import DownloadView
from campaigns.seasons.api.base import SeasonView, Shape, id_field


class CalendarFilter(Shape):
    entrant = id_field(default=None, help_text="Only this entrant's games and deadlines.")


class CalendarView(SeasonView, DownloadView):
    @extend_schema(
        parameters=[CalendarFilter], responses={(200, "text/calendar"): OpenApiTypes.STR}
    )
    def get(self, request: Request, id: int) -> HttpResponse:
        """The deadlines, phases and agreed games, as iCalendar."""
        return calendar_file(request, self.state, **parsed(CalendarFilter, request.query_params))
