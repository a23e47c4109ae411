from django.urls import path

from campaigns.accounts.api import views

urlpatterns = [
    path("me/", views.Me.as_view(), name="me"),
    path("tokens/", views.Tokens.as_view(), name="tokens"),
    path("tokens/<int:pk>/", views.Token.as_view(), name="token"),
]
