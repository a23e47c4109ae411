import re

import pytest
from django.test import Client

from campaigns.accounts import signup
from campaigns.accounts.models import SignupInvitation, User
from campaigns.base.errors import Refused

PASSWORD = "perfect organism"


def sign_up(name, link=None, **fields):
    """The account that a new visitor ends up with, if any."""
    browser = Client()
    if link:
        browser.get(link)
    browser.post("/accounts/signup/", {"username": name, "password1": PASSWORD, **fields})
    return User.objects.filter(username=name).first()


def follow_reset_link(link, password):
    browser = Client()
    form = browser.get(link, follow=True).request["PATH_INFO"]
    browser.post(form, {"password1": password, "password2": password})


def link_in(text):
    return re.search(r"/accounts/password/reset/key/[\w-]+/", text)[0]


@pytest.fixture
def as_owner(client, owner):
    client.force_login(owner)
    return client


def test_only_the_one_time_link_makes_the_first_account(db):
    link = f"/welcome/{signup.first_owner_invitation().token}/"

    assert sign_up("burke") is sign_up("burke", "/welcome/guess/") is None
    assert sign_up("ripley", link).is_superuser
    assert not sign_up("hicks", link).is_superuser
    assert signup.first_owner_invitation() is None


def test_the_link_lapses_once_the_command_line_has_made_an_owner(db):
    link = f"/welcome/{signup.first_owner_invitation().token}/"
    signup.add_user("bishop", owner=True)

    assert not sign_up("burke", link).is_superuser


def test_a_closed_site_admits_one_person_for_each_invitation(as_owner):
    as_owner.post("/site/signup/", {"signup": "invitation"})
    for note in ("Hicks", "Burke"):
        as_owner.post("/site/invitations/", {"note": note})
    good, withdrawn = re.findall(r"/welcome/[\w-]+/", as_owner.get("/site/").text)
    as_owner.post(f"/site/invitations/{SignupInvitation.objects.last().pk}/withdraw/")

    assert sign_up("hicks", good)
    assert sign_up("burke") is sign_up("burke", good) is sign_up("burke", withdrawn) is None
    as_owner.post("/site/signup/", {"signup": "open"})
    assert sign_up("burke")


def test_the_site_page_is_the_owners_alone(client, ripley, owner):
    writes = ["signup", "invitations", "invitations/1/withdraw", f"members/{owner.pk}/reset"]

    def statuses():
        replies = [client.get("/site/"), *(client.post(f"/site/{path}/") for path in writes)]
        return {reply.status_code for reply in replies}

    assert statuses() == {302}
    client.force_login(ripley)
    assert statuses() == {403}


def test_with_no_mail_server_the_owner_issues_a_link_that_works_once(as_owner, ripley):
    assert (
        "Ask its owner" in Client().post("/accounts/password/reset/", {"email": "a@b.example"}).text
    )
    link = link_in(as_owner.post(f"/site/members/{ripley.pk}/reset/").text)

    follow_reset_link(link, PASSWORD)
    follow_reset_link(link, "someone else entirely")

    assert Client().login(username="ripley", password=PASSWORD)


def test_guessing_passwords_is_cut_short(client, make_user):
    make_user("ripley", password=PASSWORD)
    for guess in range(5):
        client.post("/accounts/login/", {"login": "ripley", "password": guess})

    reply = client.post("/accounts/login/", {"login": "ripley", "password": PASSWORD})

    assert "Too many failed login attempts" in reply.text


def test_only_its_holder_revokes_a_token_and_it_then_stops_working(api, ripley, hicks):
    token = api(ripley).post("/api/v1/tokens/", {"name": "script"}).json()
    headers = {"Authorization": f"Token {token['key']}"}
    listing = api().get("/api/v1/tokens/", headers=headers)
    assert [each["name"] for each in listing.json()["results"]] == ["script"]
    assert token["key"] not in listing.text + str(ripley.api_tokens.values())

    assert api(hicks).delete(f"/api/v1/tokens/{token['id']}/").status_code == 404
    assert api(ripley).delete(f"/api/v1/tokens/{token['id']}/").status_code == 204

    assert api().get("/api/v1/me/", headers=headers).status_code == 403


def test_names_that_differ_only_in_case_are_one_name_in_any_alphabet(owner):
    """SQLite folds only ASCII, and PostgreSQL would refuse a backup that held both."""
    assert sign_up("Żaneta")

    assert sign_up("żaneta") is None
    with pytest.raises(Refused, match="already an account"):
        signup.add_user("żaneta")


def test_the_second_click_on_sign_up_is_told_that_the_account_exists(owner, monkeypatch):
    link = f"/welcome/{signup.invite('').token}/"
    register = signup.register

    def after_the_first_click(request, user):
        User.objects.create_user(user.username)
        register(request, user)

    monkeypatch.setattr(signup, "register", after_the_first_click)
    browser = Client()
    browser.get(link)

    page = browser.post("/accounts/signup/", {"username": "hicks", "password1": PASSWORD})

    assert "already an account named" in page.text
    assert SignupInvitation.objects.exists()
