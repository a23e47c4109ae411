"""The real service against a mail server that accepts connections and never answers."""

import re
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.fixtures.mail import silent_server, start_with_mail
from tests.fixtures.server import PATIENCE, wait_for
from tests.services.games import play_a_bot


def browse(account, path, **form):
    cookies = "; ".join(f"{name}={value}" for name, value in account.cookies.items())
    headers = {"Cookie": cookies, "X-CSRFToken": account.cookies["csrftoken"]}
    request = Request(account.server.url + path, urlencode(form).encode() or None, headers)
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
        return reply.read().decode()


@pytest.mark.slow
def test_a_bot_moves_while_twelve_letters_wait_on_a_silent_server(site):
    site.variables["DJANGO_SETTINGS_MODULE"] = "tests.fixtures.patient_settings"
    with silent_server() as listener:
        start_with_mail(site, listener.getsockname()[1])
        for member in [site.add_user() for _ in range(12)]:
            address = f"{member.name}@club.test"
            browse(member, "/accounts/", email=address)
            browse(member, "/accounts/password/reset/", email=address)
        listener.settimeout(PATIENCE)
        with listener.accept()[0]:
            play_a_bot(member)

            outbox = browse(site.owner, "/site/mail/")
            assert re.findall(r'class="badge.*?>(\w+)', outbox) == ["Waiting"] * 12
            assert "could not be reached" not in outbox

    wait_for(lambda: browse(site.owner, "/site/mail/").count("could not be reached") == 12)
    assert "Traceback" not in site.output
