from django.urls import path

from campaigns.notices.api import calendars, passes, webhooks
from campaigns.seasons.api.base import routes

urlpatterns = [
    path("me/webhooks/", webhooks.OwnWebhooksView.as_view()),
    path("me/webhooks/<int:webhook>/", webhooks.OwnWebhookView.as_view()),
    path("me/webhooks/<int:webhook>/test/", webhooks.OwnWebhookTestView.as_view()),
    *routes(
        {
            "<int:id>/webhooks/": webhooks.WebhooksView,
            "<int:id>/webhooks/<int:webhook>/": webhooks.WebhookView,
            "<int:id>/webhooks/<int:webhook>/test/": webhooks.WebhookTestView,
            "<int:id>/calendar/": calendars.CalendarView,
            "<int:id>/passes/<slug:purpose>/": passes.PassView,
        }
    ),
]
