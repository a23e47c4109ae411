from django.apps import AppConfig


class WorkshopPagesConfig(AppConfig):
    name = "frontend.workshop"
    label = "workshop_pages"
