from django.urls import path

from frontend.rosters import builder, importing, views

app_name = "rosters"
urlpatterns = [
    path("rosters/", views.roster_list, name="list"),
    path("rosters/new/", views.new_roster, name="new"),
    path("rosters/new/<slug:system>/<slug:starter>/", views.pick_starter, name="starter"),
    path("rosters/import/", importing.import_roster, name="import"),
    path("rosters/<int:id>/", builder.builder, name="builder"),
    path("rosters/<int:id>/clone/", views.clone, name="clone"),
    path("rosters/<int:id>/delete/", views.delete, name="delete"),
    path("rosters/<int:id>/export/<slug:kind>/", views.export, name="export"),
    path("rosters/shared/<slug:token>/", views.shared, name="shared"),
    path("rosters/shared/<slug:token>/clone/", views.clone_shared, name="clone-shared"),
    path(
        "rosters/shared/<slug:token>/export/<slug:kind>/", views.export_shared, name="export-shared"
    ),
]
