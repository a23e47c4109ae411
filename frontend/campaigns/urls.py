from django.urls import path

from frontend.campaigns import solo
from frontend.seasons.urls import season_urls

app_name = "campaigns"
urlpatterns = [path("campaigns/solo/", solo.solo, name="solo"), *season_urls("campaign", "forces")]
