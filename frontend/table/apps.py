from django.apps import AppConfig


class TablePagesConfig(AppConfig):
    name = "frontend.table"
    label = "table_pages"
