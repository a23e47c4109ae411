from django.urls import path

from campaigns.progression.api import views
from campaigns.seasons.api.base import routes
from campaigns.seasons.models import Season

ONE = "<int:id>/{entrants}/<int:entrant>/"

urlpatterns = [
    path("invitations/<slug:token>/", views.InvitationView.as_view()),
    path("guests/<slug:token>/", views.GuestView.as_view()),
    path("guests/<slug:token>/claim/", views.ClaimView.as_view()),
    *routes(
        {
            "<int:id>/{entrants}/": views.EntrantsView,
            ONE: views.EntrantView,
            ONE + "export/<slug:kind>/": views.ExportView,
            ONE + "roster/": views.RefitView,
            ONE + "points/": views.PointsView,
            ONE + "guest-link/": views.GuestLinkView,
        }
    ),
    *routes(
        {
            ONE + "upgrade/": views.UpgradeView,
            ONE + "approve/": views.ApproveView,
            ONE + "adjust/": views.AdjustView,
        },
        [Season.Kind.CAMPAIGN.value],
    ),
]
