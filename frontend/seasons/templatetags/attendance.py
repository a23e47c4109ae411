from typing import Any

from django import template

from campaigns.seasons.models import Entrant
from frontend.seasons.attendance import attendance_of

register = template.Library()


@register.inclusion_tag("seasons/attendance_forms.html", takes_context=True)
def attendance(context: template.Context, entrant: Entrant) -> dict[str, Any]:
    return attendance_of(context["state"], context["actor"], entrant)
