from django.urls import path

from campaigns.rosters.api import views

urlpatterns = [
    path("rosters/", views.RostersView.as_view()),
    path("rosters/import/", views.ImportView.as_view()),
    path("rosters/preview/", views.PreviewView.as_view()),
    path("rosters/catalogues/<slug:system>/", views.CatalogueView.as_view()),
    path("rosters/<int:id>/", views.RosterView.as_view()),
    path("rosters/<int:id>/export/<slug:kind>/", views.ExportView.as_view()),
    path("rosters/<int:id>/fill/", views.FillView.as_view()),
    path("rosters/<int:id>/clone/", views.CloneView.as_view()),
    path("rosters/<int:id>/reprice/", views.RepriceView.as_view()),
    path("rosters/<int:id>/share/", views.ShareView.as_view()),
]
