from django.urls import path

from campaigns.trials.api import views

urlpatterns = [
    path("trials/", views.Trials.as_view(), name="trials"),
    path("trials/<int:pk>/", views.OneTrial.as_view(), name="trial"),
    path("trials/<int:pk>/stop/", views.Stop.as_view(), name="trial-stop"),
]
