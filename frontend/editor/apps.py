from django.apps import AppConfig


class EditorPagesConfig(AppConfig):
    name = "frontend.editor"
    label = "editor_pages"
