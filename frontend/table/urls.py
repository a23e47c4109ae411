from django.urls import path

from frontend.table import views

app_name = "table"
urlpatterns = [
    path("games/<int:id>/", views.play, name="play"),
    path("games/<int:id>/replay/", views.replay, name="replay"),
]
