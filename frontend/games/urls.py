from django.urls import path

from frontend.games import views

app_name = "games"
urlpatterns = [
    path("games/", views.own_games, name="list"),
    path("games/public/", views.watch, name="public"),
    path("games/new/", views.new_game, name="new"),
    path("games/quick/", views.quick_game, name="quick"),
    path("games/import/", views.import_replay, name="import"),
    path("games/join/<slug:token>/", views.join, name="join"),
]
