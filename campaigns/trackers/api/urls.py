from django.urls import path

from campaigns.seasons.api.base import routes
from campaigns.trackers.api import views

urlpatterns = [
    *routes({"<int:id>/trackers/": views.SeasonTrackersView}),
    path("trackers/", views.TrackersView.as_view()),
    path("trackers/<int:id>/", views.TrackerView.as_view()),
    path("trackers/<int:id>/marks/", views.MarksView.as_view()),
    path("trackers/<int:id>/finish/", views.FinishView.as_view()),
    path("trackers/<int:id>/reopen/", views.ReopenView.as_view()),
    path("trackers/<int:id>/link/", views.LinkView.as_view()),
    path("trackers/<int:id>/timeline/", views.TimelineView.as_view()),
]
