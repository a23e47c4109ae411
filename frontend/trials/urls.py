from django.urls import path

from frontend.trials import views

app_name = "trials"
urlpatterns = [
    path("rosters/<int:id>/test/", views.new_trial, name="new"),
    path("rosters/trials/<int:id>/", views.report, name="report"),
    path("rosters/trials/<int:id>/stop/", views.stop, name="stop"),
]
