from django.apps import AppConfig


class GamesPagesConfig(AppConfig):
    name = "frontend.games"
    label = "games_pages"
