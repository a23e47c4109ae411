"""Addresses are judged by their text alone. No test here opens a connection."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from campaigns.base.errors import Refused
from campaigns.notices.addresses import checked_address, service_of
from campaigns.notices.webhooks.formats import Post, for_discord, for_slack

DISCORD = "https://discord.com/api/webhooks/12/ab_c-D"
SLACK = "https://hooks.slack.com/services/T0/B0/abc"
LINK = "https://club.example/leagues/1/"
NAMES = [
    *("@everyone", "<@123> <@&4> <#5>", "<!channel>", "**a** _b_ ~~c~~ `d` ||e||", "# Big"),
    *("[x](https://evil.example)", "> quote", "- item", "1. first", "back\\", ":smile:"),
]


@pytest.mark.parametrize(
    ("typed", "stored", "service"),
    [
        (f"  {DISCORD}/\n", DISCORD, "discord"),
        ("https://canary.discordapp.com/api/v10/webhooks/12/ab_c-D?wait=false", DISCORD, "discord"),
        (f"{DISCORD}?thread_id=9", f"{DISCORD}?thread_id=9", "discord"),
        (SLACK.replace("hooks", "HOOKS"), SLACK, "slack"),
        ("https://Chat.example/hook", "https://chat.example:443/hook", "listed"),
    ],
)
def test_an_address_is_stored_the_same_however_it_was_copied(settings, typed, stored, service):
    settings.WEBHOOK_HOSTS = {"chat.example:443"}
    assert (checked_address(typed), service_of(stored)) == (stored, service)


@pytest.mark.parametrize(
    "typed",
    [
        *("", "discord", "https://discord.com/channels/1/2", "https://discord.com/api/webhooks/12"),
        DISCORD.replace("https", "http"),
        DISCORD.replace(".com", ".com.other.example"),
        DISCORD.replace(".com", ".com@other.example"),
        DISCORD.replace(".com", ".com:8443"),
        DISCORD + "/../../users",
        DISCORD + "x" * 500,
        SLACK.replace("hooks.", "hooks-"),
        *("http://chat.example/hook", "https://chat.example:444/", "https://a@chat.example/"),
        *(
            "https://chat.example\\@other.example/",
            "https://chat.example/a b",
            "ftp://chat.example:443/",
        ),
        "http://127.0.0.1:1/hook",
    ],
)
def test_any_other_address_is_refused(settings, typed):
    settings.WEBHOOK_HOSTS = {"chat.example:443"}
    with pytest.raises(Refused) as refusal:
        checked_address(typed)
    assert refusal.value.field == "url"
    assert "ab_c-D" not in str(refusal.value)


@pytest.mark.parametrize("name", NAMES)
def test_discord_shows_a_name_as_it_was_typed_and_pings_nobody(name):
    sent = for_discord(Post("Title", [name], LINK))
    line = sent["content"].splitlines()[1]
    opened, inline, _ = MarkdownIt().enable("strikethrough").parse(line)
    assert (opened.tag, [child.type for child in inline.children]) == ("p", ["text"])
    assert inline.children[0].content.replace("\u200b", "") == name
    assert not re.search(r"@\w|://|\|\|", line)
    assert sent["allowed_mentions"] == {"parse": []}


def test_slack_is_given_names_only_as_plain_text():
    sent = for_slack(Post("<!channel> & *co*", ["<@U1>"], LINK))
    header, section, _ = sent["blocks"]
    assert (sent["text"], sent["mrkdwn"]) == ("&lt;!channel&gt; &amp; *co*", False)
    assert header["text"]["type"] == section["text"]["type"] == "plain_text"
    assert section["text"]["text"] == "&lt;@\u200bU1&gt;"


@settings(max_examples=25, deadline=None)
@given(st.text("*&@a😀\n ", min_size=1, max_size=8), st.integers(1, 1500))
def test_no_post_passes_a_services_limits(text, times):
    post = Post(f"x{text * times}", [text * times], LINK)
    content = for_discord(post)["content"]
    assert len(content.encode("utf-16-le")) <= 2 * 2000
    assert content.endswith(f"<{LINK}>")
    for block in for_slack(post)["blocks"][:-1]:
        assert 0 < len(block["text"]["text"]) <= {"header": 150, "section": 3000}[block["type"]]
