from django.apps import AppConfig


class RostersPagesConfig(AppConfig):
    name = "frontend.rosters"
    label = "rosters_pages"
