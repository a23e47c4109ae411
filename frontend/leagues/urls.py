from django.urls import path

from frontend.leagues import views
from frontend.seasons.urls import season_urls

app_name = "leagues"
urlpatterns = [
    path("leagues/ratings/", views.ratings, name="ratings"),
    *season_urls("league", "entrants"),
]
