from django.urls import path

from campaigns.library.api import views

urlpatterns = [
    path("library/", views.Files.as_view()),
    path("library/check/", views.Check.as_view()),
    path("library/<int:id>/", views.OneFile.as_view()),
    path("library/<int:id>/share/", views.Share.as_view()),
]
