from django.apps import AppConfig


class HomePagesConfig(AppConfig):
    name = "frontend.home"
    label = "home_pages"
