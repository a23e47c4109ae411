from django.urls import path

from frontend.games import answers, views

app_name = "games"
urlpatterns = [
    path("games/", views.own_games, name="list"),
    path("games/public/", views.watch, name="public"),
    path("games/open/", views.wanting_players, name="open"),
    path("games/hidden/", views.hidden_games, name="hidden"),
    path("games/<int:id>/answer/", answers.answer, name="answer"),
    path("games/<int:id>/hide/", answers.hide, name="hide"),
    path("games/new/", views.new_game, name="new"),
    path("games/quick/", views.quick_game, name="quick"),
    path("games/import/", views.import_replay, name="import"),
    path("games/join/<slug:token>/", views.join, name="join"),
]
