from django.apps import AppConfig


class SeasonsConfig(AppConfig):
    name = "campaigns.seasons"

    def ready(self) -> None:
        from campaigns.games import roles, signals
        from campaigns.seasons.operations import outcomes
        from campaigns.seasons.queries.seasons import role_in_game

        signals.game_finished.connect(outcomes.report_game)
        signals.game_voided.connect(outcomes.forget_game)
        for signal in signals.game_finished, signals.game_voided:
            signal.connect(outcomes.rate_single_game)
        roles.grants(role_in_game)
