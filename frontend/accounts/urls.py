from django.urls import path

from frontend.accounts import outbox, site, views

app_name = "accounts"
urlpatterns = [
    path("welcome/<slug:token>/", views.welcome, name="welcome"),
    path("accounts/", views.profile, name="profile"),
    path("accounts/tokens/", views.new_token, name="new-token"),
    path("accounts/tokens/<int:pk>/revoke/", views.revoke, name="revoke-token"),
    path("site/", site.overview, name="site"),
    path("site/signup/", site.set_signup, name="set-signup"),
    path("site/invitations/", site.invite, name="invite"),
    path("site/invitations/<int:pk>/withdraw/", site.withdraw, name="withdraw"),
    path("site/members/<int:pk>/reset/", site.reset_link, name="reset-link"),
    path("site/mail/", outbox.overview, name="outbox"),
    path("site/mail/test/", outbox.send_test, name="test-mail"),
    path("site/mail/retry/", outbox.retry, name="retry-all-mail"),
    path("site/mail/<int:pk>/retry/", outbox.retry, name="retry-mail"),
    path("site/mail/dismiss/", outbox.dismiss, name="dismiss-mail"),
]
