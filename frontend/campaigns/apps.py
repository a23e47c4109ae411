from django.apps import AppConfig


class CampaignsPagesConfig(AppConfig):
    name = "frontend.campaigns"
    label = "campaigns_pages"
