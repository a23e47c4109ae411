from django.apps import AppConfig


class SeasonsPagesConfig(AppConfig):
    name = "frontend.seasons"
    label = "seasons_pages"
