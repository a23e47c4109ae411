import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from campaigns.accounts import signup
from campaigns.games.models import Game
from campaigns.library.operations import add_file
from engine.systems import SYSTEMS

NEW = "/games/new/?system=highcard"


@pytest.fixture
def browser(client, ripley, highcard):
    client.force_login(ripley)
    return client


def begin(browser, page=NEW, **changes):
    """Submit the new-game form as it is first drawn, with some changes."""
    form = browser.get(page).context["form"]
    values = {field.name: field.value() for field in form if field.value() is not None}
    return browser.post(page, values | changes)


def seats():
    return [(seat.name, seat.player_name, seat.bot) for seat in Game.objects.first().seats.all()]


def test_one_click_and_the_untouched_form_both_play_the_ai(browser):
    reply = browser.post("/games/quick/", {"system": "highcard", "seat": "south"})
    assert reply.url == Game.objects.get().get_absolute_url()
    assert seats() == [("north", None, "random"), ("south", "ripley", "")]

    begin(browser)
    assert seats() == [("north", "ripley", ""), ("south", None, "random")]


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS.keys())
def test_the_untouched_form_begins_every_scenario(browser, system):
    for scenario in system.scenarios:
        reply = begin(browser, f"/games/new/?system={system.id}&scenario={scenario}")

        assert reply.status_code == 302, reply.context["form"].errors


def test_the_form_seats_members_and_a_second_seat_of_one_side(browser, hicks):
    begin(browser, who_1="member", member_1="Hicks", side_2="north", who_2="me", option_hand_size=5)

    assert seats() == [("north", "ripley", ""), ("south", "hicks", ""), ("north-2", "ripley", "")]
    shown = browser.get(f"/api/v1/games/{Game.objects.get().pk}/").json()
    assert shown["view"]["hand_sizes"]["south"] == 5


def test_a_link_from_the_workshop_plays_ones_own_mission_and_no_one_elses(browser, ripley, hicks):
    built_in = next(each for each in SYSTEMS["hunt"].library.templates() if each.key == "mission")
    text = built_in.text.replace(
        built_in.name.partition(": ")[2] or built_in.name, "Hadley's Hope", 1
    )
    own, theirs = (add_file(user, "hunt", "mission", text) for user in (ripley, hicks))
    page = f"/games/new/?system=hunt&file={own.pk}"

    assert "file_mission" in begin(browser, page, file_mission=theirs.pk).context["form"].errors
    begin(browser, page)

    assert "Hadley's Hope" in Game.objects.get().entries.first().text
    assert Game.objects.get().name == "Hadley's Hope"


def test_a_refusal_stands_beside_its_field_and_keeps_what_was_typed(browser):
    reply = begin(browser, who_1="member", member_1="ash", name="Friday")

    assert reply.context["form"].errors == {"member_1": ["There is no account named 'ash'."]}
    assert 'value="Friday"' in reply.text
    assert not Game.objects.exists()


def test_a_link_admits_a_newcomer_to_a_closed_site_and_seats_them(browser, owner):
    signup.set_signup_open(False)
    begin(browser, who_1="link")
    link = f"/games/join/{Game.objects.get().seats.last().invitation}/"
    newcomer = Client()

    assert "You are invited" in newcomer.get(link).text
    newcomer.post("/accounts/signup/", {"username": "newt", "password1": "they mostly come"})
    newcomer.post(link)

    assert seats()[1] == ("south", "newt", "")
    assert Client().get(link).status_code == 404


def test_the_list_puts_your_turn_first_and_shows_strangers_only_public_games(browser):
    begin(browser, name="<i>Mine</i>")
    begin(browser, name="Theirs", who_0="bot:random", public="on")

    own, public = browser.get("/games/").text, Client().get("/games/", follow=True).text

    assert own.index("&lt;i&gt;Mine") < own.index("Your turn") < own.index("Theirs")
    assert "Theirs" in public
    assert "Mine" not in public


def test_the_import_page_says_why_a_file_is_refused(browser):
    reply = browser.post("/games/import/", {"file": SimpleUploadedFile("game.json", b'{"kind"')})

    assert "cut short" in reply.context["form"].errors["file"][0]


def test_the_lobby_and_the_quick_start_offer_real_dice(client, ripley):
    client.force_login(ripley)
    client.post("/games/quick/", {"system": "skirmish", "seat": "humans", "real_dice": "on"})
    quick = Game.objects.get()
    assert (quick.dice, quick.bot_dice) == ("table", "table")
    assert "Typed dice" in client.get("/games/").text

    form = client.get("/games/new/?system=skirmish").context["form"]
    filled = {name: form[name].value() for name in form.fields if form[name].value() is not None}
    client.post("/games/new/?system=skirmish", filled | {"dice": "people"})
    made = Game.objects.exclude(pk=quick.pk).get()
    assert (made.dice, made.bot_dice) == ("table", "theseus")
