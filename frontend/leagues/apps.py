from django.apps import AppConfig


class LeaguesPagesConfig(AppConfig):
    name = "frontend.leagues"
    label = "leagues_pages"
