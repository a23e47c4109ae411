from django.urls import path

from frontend import looks

urlpatterns = [path("factions.css", looks.stylesheet, name="factions_stylesheet")]
