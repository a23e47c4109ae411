from django.apps import AppConfig


class LeaguesConfig(AppConfig):
    name = "campaigns.leagues"

    def ready(self) -> None:
        from campaigns.games import access, signals
        from campaigns.leagues import online

        signals.game_finished.connect(online.report_game)
        signals.game_voided.connect(online.forget_game)
        access.grants(online.role_in_game)
