from django.apps import AppConfig


class AccountsPagesConfig(AppConfig):
    name = "frontend.accounts"
    label = "accounts_pages"
