from django.urls import path

from frontend.workshop import views

# The first release named these routes `editor:…`, and programs may still use those names.
app_name = "editor"
urlpatterns = [
    path("workshop/", views.workshop, name="list"),
    path("workshop/<int:id>/", views.edit, name="edit"),
    path("workshop/<int:id>/download/", views.download, name="download"),
    path("workshop/<int:id>/delete/", views.delete, name="delete"),
    path("workshop/<int:id>/share/", views.share, name="share"),
    path("workshop/new/<slug:system>/<str:key>/", views.blank, name="blank"),
    path("workshop/built-in/<slug:system>/<slug:id>/", views.copy, name="copy"),
    path(
        "workshop/built-in/<slug:system>/<slug:id>/download/",
        views.download_built_in,
        name="download_built_in",
    ),
]
