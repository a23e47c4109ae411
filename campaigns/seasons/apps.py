from django.apps import AppConfig


class SeasonsConfig(AppConfig):
    name = "campaigns.seasons"

    def ready(self) -> None:
        from campaigns.games import signals
        from campaigns.games.roles import grants
        from campaigns.seasons.operations import online
        from campaigns.seasons.queries.seasons import role_in_game

        signals.game_finished.connect(online.report_game)
        signals.game_voided.connect(online.forget_game)
        grants(role_in_game)
