"""Signing in by any spelling of a name, and what a new password does to API tokens."""

import re
from importlib import import_module

import pytest
from django.apps import apps
from django.core.management import call_command
from django.test import Client

from campaigns.accounts.models import User
from campaigns.accounts.profiles import password_reset_path, user_named
from campaigns.accounts.tokens import holder_of, issue_token
from tests.frontend.test_accounts import PASSWORD, sign_up

NEW = {"password1": "a whole new phrase", "password2": "a whole new phrase"}


def sign_in(name, password=PASSWORD, **more):
    browser = Client(**more)
    page = browser.post("/accounts/login/", {"login": name, "password": password})
    return User.objects.filter(pk=browser.session.get("_auth_user_id")).first() or page.text


def use_link(link, browser):
    """Set a new password as a browser would, and give the page that asked for it."""
    page = browser.get(link, follow=True)
    browser.post(page.redirect_chain[-1][0], NEW)
    return page.text


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Ripley", "rIPLEY"),
        ("Żaneta", "żaneta"),
        ("Żaneta", "z\N{COMBINING DOT ABOVE}aneta"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        ("Weiß", "WEISS"),
        ("İsmail", "ismail"),
        ("Işık", "ışık"),
    ],
)
def test_a_name_is_the_same_in_any_case_and_alphabet(owner, name, typed):
    user = sign_up(name)

    assert sign_in(typed) == user_named(typed) == user
    page = Client().post("/accounts/signup/", {"username": typed, "password1": PASSWORD})
    assert "already exists" in page.text


def test_accents_tell_names_apart(owner):
    assert sign_up("Żaneta") and sign_up("Zaneta")


def test_old_accounts_whose_names_are_now_one_both_sign_in(db):
    users = [User(username=name) for name in ("Weiß", "Weiss")]
    for user in users:
        user.set_password(PASSWORD)
    User.objects.bulk_create(users)

    import_module("campaigns.accounts.migrations.0003_fold_existing_names").fold_names(apps, None)

    assert list(User.objects.order_by("pk").values_list("folded_name")) == [("weiss",), (None,)]
    assert [sign_in("weiß"), sign_in("WEISS")] == users
    User.objects.get(username="Weiss").save()


def test_wrong_passwords_are_counted_for_the_account_whatever_else_changes(make_user, settings):
    settings.ALLOWED_HOSTS = ["*"]
    make_user("Weiß", password=PASSWORD)
    hicks = make_user("hicks", password=PASSWORD)
    for n, name in enumerate(["Weiß", "weiß", "WEISS", "ｗeiß", "weiss"]):
        sign_in(name, "a guess", HTTP_HOST=f"host{n}.test", REMOTE_ADDR=f"192.0.2.{n}")

    assert "Too many failed login attempts" in sign_in("Weiß")
    assert sign_in("hicks") == hicks


def test_a_reset_names_the_account_and_revokes_its_tokens(client, make_user, hicks):
    ripley = make_user("ripley", password=PASSWORD)
    own, other = issue_token(ripley, "script")[1], issue_token(hicks, "script")[1]
    link = password_reset_path(ripley)

    page = use_link(link + "?first", client)

    assert "Set a password for ripley" in page
    assert "revokes the account's API token" in page
    assert (holder_of(own), holder_of(other)) == (None, hicks)
    assert "<h1>This link no longer works</h1>" in Client().get(link).text


@pytest.mark.parametrize(("command", "is_kept"), [("adduser", True), ("resetlink", False)])
def test_only_a_new_accounts_own_link_keeps_its_token(client, owner, capsys, command, is_kept):
    call_command("adduser", "bishop")
    printed = capsys.readouterr().out
    key = printed.splitlines()[-1]
    if command == "resetlink":
        call_command("resetlink", "bishop")
        printed = capsys.readouterr().out
    client.force_login(owner)

    page = use_link(re.search(r"/accounts/\S+", printed)[0], client)

    assert sign_in("bishop", NEW["password1"]).username == "bishop"
    assert (holder_of(key) is not None) == ("revokes" not in page) == is_kept


@pytest.mark.parametrize("choice", [{}, {"revoke_tokens": "on"}])
def test_a_change_offers_to_revoke_tokens(client, make_user, choice):
    ripley, path = make_user("ripley", password=PASSWORD), "/accounts/password/change/"
    client.force_login(ripley)
    assert "API tokens" not in client.get(path).text
    _, key = issue_token(ripley, "script")
    assert "Also revoke my API tokens" in client.get(path).text

    client.post(path, {"oldpassword": "a guess", **NEW, **choice})
    assert holder_of(key) == ripley
    page = client.post(path, {"oldpassword": PASSWORD, **NEW, **choice}, follow=True)

    assert "Your account" in page.text
    assert sign_in("ripley", NEW["password1"]) == ripley
    assert holder_of(key) == (None if choice else ripley)
