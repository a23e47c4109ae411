from django.apps import AppConfig


class AudiencePagesConfig(AppConfig):
    name = "frontend.audience"
    label = "audience_pages"
