from django.apps import AppConfig


class ReferencePagesConfig(AppConfig):
    name = "frontend.reference"
    label = "reference_pages"
