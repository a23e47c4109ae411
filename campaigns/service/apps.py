from django.apps import AppConfig


class ServiceConfig(AppConfig):
    name = "campaigns.service"

    def ready(self) -> None:
        from campaigns.service.celery import configure

        configure()
