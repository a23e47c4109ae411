from django.apps import AppConfig


class TrialsPagesConfig(AppConfig):
    name = "frontend.trials"
    label = "trials_pages"
