from django.apps import AppConfig


class StoryPagesConfig(AppConfig):
    name = "frontend.story"
    label = "story_pages"
