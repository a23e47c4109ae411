from django.urls import path

from frontend.reference import views

app_name = "reference"
urlpatterns = [
    path("rules/", views.first_game, name="home"),
    path("rules/<slug:system_id>/", views.rules, name="rules"),
    path("rules/<slug:system_id>/cards/", views.cards, name="cards"),
    path("rules/<slug:system_id>/sheets/", views.sheets, name="sheets"),
]
