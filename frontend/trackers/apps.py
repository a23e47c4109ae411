from django.apps import AppConfig


class TrackersPagesConfig(AppConfig):
    name = "frontend.trackers"
    label = "trackers_pages"
