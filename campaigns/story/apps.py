from django.apps import AppConfig


class StoryConfig(AppConfig):
    name = "campaigns.story"

    def ready(self) -> None:
        from campaigns.seasons.signals import season_copied
        from campaigns.story.operations.copies import copy_story

        season_copied.connect(copy_story)
