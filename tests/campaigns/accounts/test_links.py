"""Links that are handed out. The machine's interfaces are made up, and nothing is connected to."""

import re
from socket import AF_INET, AF_INET6
from types import SimpleNamespace

import psutil
import pytest
from django.core.management import call_command

from campaigns.accounts.links import ONLY_HERE, link_to, note_address
from campaigns.accounts.signup import invite
from campaigns.games.models import Game
from campaigns.rosters.models import SavedRoster
from campaigns.service.management.commands.serve import _greeting
from tests.campaigns.seasons.club import MARINES, Club, saved

INTERFACES = {
    "lo": ["127.0.0.1", "::1"],
    "docker0": ["172.17.0.1"],
    "unplugged": ["192.0.2.9"],
    "eth1": ["169.254.3.4"],
    "wlan0": ["fe80::1%wlan0", "192.0.2.20", "2001:db8::20"],
}


@pytest.fixture(autouse=True)
def interfaces(monkeypatch, settings, tmp_path):
    settings.DATA_DIR, settings.ALLOWED_HOSTS = tmp_path, ["*"]
    addresses = {
        name: [SimpleNamespace(address=a, family=AF_INET6 if ":" in a else AF_INET) for a in each]
        for name, each in INTERFACES.items()
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in INTERFACES}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    return states


@pytest.mark.parametrize(
    ("host", "allowed", "opened_at", "expected"),
    [
        ("0.0.0.0", "*", "127.0.0.1:8123", "192.0.2.20:8123"),
        ("0.0.0.0", "*", "localhost:8123", "192.0.2.20:8123"),
        ("0.0.0.0", "*", "0.0.0.0:8123", "192.0.2.20:8123"),
        ("0.0.0.0", "*", None, "192.0.2.20:8123"),
        ("0.0.0.0", "*", "club.local:8123", "club.local:8123"),
        ("0.0.0.0", "club.lan", None, "club.lan:8123"),
        ("::", "*", "[::1]:8123", "[2001:db8::20]:8123"),
        ("192.0.2.7", "192.0.2.7", None, "192.0.2.7:8123"),
    ],
)
def test_a_site_on_the_network_gives_an_address_that_others_reach(
    rf, host, allowed, opened_at, expected
):
    note_address(host, 8123, ["localhost", allowed])
    link = link_to("/join/", opened_at and rf.get("/", headers={"Host": opened_at}))
    assert (link, link.warning) == (f"http://{expected}/join/", "")


@pytest.mark.parametrize(("host", "allowed"), [("127.0.0.1", "club.lan"), ("0.0.0.0", "localhost")])
def test_a_site_that_answers_only_its_own_machine_says_so(host, allowed):
    note_address(host, 8123, [allowed])
    assert (link_to("/"), link_to("/").warning) == ("http://127.0.0.1:8123/", ONLY_HERE)


def test_a_machine_with_no_network_says_so(interfaces):
    interfaces["wlan0"].isup = interfaces["docker0"].isup = False
    note_address("0.0.0.0", 8123, ["*"])
    assert link_to("/").warning == ONLY_HERE


def test_a_damaged_note_is_passed_over(tmp_path):
    (tmp_path / "address.json").write_text('{"host"')
    assert link_to("/") == "http://127.0.0.1:8000/"


def test_serve_prints_the_address_for_other_devices(db):
    note_address("0.0.0.0", 8123, ["*"])
    greeting = _greeting("http://127.0.0.1:8123")
    assert "reach it at http://192.0.2.20:8123/\n" in greeting
    assert "http://192.0.2.20:8123/welcome/" in greeting


@pytest.mark.parametrize(
    ("public", "host", "origin"),
    [
        ("https://club.example", "0.0.0.0", "https://club.example"),
        ("", "0.0.0.0", "http://192.0.2.20:8123"),
        ("", "127.0.0.1", "http://127.0.0.1:8123"),
    ],
)
def test_every_page_and_command_hands_out_the_same_address(
    client, api, owner, highcard, settings, capsys, public, host, origin
):
    settings.PUBLIC_URL = public
    note_address(host, 8123, ["*"])
    league = Club(api, owner, "leagues", system="highcard")
    guest = league.post("entrants/", name="Newt")["id"]
    roster = saved(owner, MARINES)
    SavedRoster.objects.update(share_token="shared")
    seats = [{"seat": "north", "player": "owner"}, {"seat": "south", "bot": "random"}]
    api(owner).post("/api/v1/games/", {"system": "highcard", "scenario": "deal", "seats": seats})
    game = Game.objects.get().get_absolute_url()
    invite("Hicks")
    client.force_login(owner)
    client.defaults["HTTP_HOST"] = "127.0.0.1:8123"

    paths = [f"{league.page}people/", f"{league.page}entrants/{guest}/", f"/rosters/{roster}/"]
    texts = {path: client.get(path).text for path in (*paths, game, f"{game}replay/", "/site/")}
    texts["reset"] = client.post(f"/site/members/{owner.pk}/reset/").text
    for command in ("adduser", "resetlink"):
        call_command(command, "bishop")
        texts[command] = "".join(capsys.readouterr())

    for name, text in texts.items():
        assert set(re.findall(r"https?://(?!www\.w3)[\w.:]+", text)) == {origin}, name
        assert (ONLY_HERE in text) == (host == "127.0.0.1"), name
