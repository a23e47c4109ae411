from django.urls import include, path

from campaigns.notices.models import Pass
from campaigns.seasons.models import Season
from frontend.audience import following, previews, tv, webhooks

_WITHIN_A_SEASON = [
    path("follow/", following.follow),
    *(path(f"passes/{p}/", following.change_pass, {"purpose": p}) for p in Pass.Purpose.values),
    path("season.ics", following.calendar),
    path("tv/", tv.page),
    path("tv/slides/", tv.slides),
    path("webhooks/", webhooks.of_a_season),
    path("webhooks/<int:webhook_id>/", webhooks.change_a_seasons),
    path("preview.png", previews.of_a_season),
    path("reports/<int:report_id>/preview.png", previews.of_a_season),
]

app_name = "audience"
urlpatterns = [
    path("accounts/webhooks/", webhooks.of_a_member, name="own-webhooks"),
    path("accounts/webhooks/<int:webhook_id>/", webhooks.change_a_members),
    path("calendar/<slug:token>/season.ics", following.calendar),
    path("tv/<slug:token>/", tv.page),
    path("tv/<slug:token>/slides/", tv.slides),
    path("games/<int:id>/preview.png", previews.of_a_game),
    *(
        path(
            f"{kind}s/<int:id>/{word}/<int:entrant_id>/preview.png",
            previews.of_a_season,
            {"kind": kind},
        )
        for kind, word in (("campaign", "forces"), ("league", "entrants"))
    ),
    *(
        path(f"{kind}s/<int:id>/", include(_WITHIN_A_SEASON), {"kind": kind})
        for kind in Season.Kind.values
    ),
]
