from django.urls import path
from django.views.generic import TemplateView

from campaigns.seasons.models import Season
from frontend.trackers import finishing, opening, replay, sheet

# A service worker controls only the pages under its own address, so it cannot be a static file.
_worker = TemplateView.as_view(template_name="trackers/worker.js", content_type="text/javascript")

app_name = "trackers"
urlpatterns = [
    *(
        path(f"{kind}s/<int:id>/trackers/new/", opening.new_in_season, {"kind": kind})
        for kind in Season.Kind.values
    ),
    path("trackers/", opening.tracker_list, name="list"),
    path("trackers/new/", opening.new_alone, name="new"),
    path("trackers/join/<slug:token>/", opening.join),
    path("trackers/worker.js", _worker, name="worker"),
    path("trackers/<int:id>/", sheet.sheet),
    path("trackers/<int:id>/sync/", sheet.sync),
    path("trackers/<int:id>/link/", opening.replace_link),
    path("trackers/<int:id>/finish/", finishing.finish),
    path("trackers/<int:id>/reopen/", finishing.reopen),
    path("trackers/<int:id>/discard/", finishing.discard),
    path("trackers/<int:id>/replay/", replay.replay),
]
