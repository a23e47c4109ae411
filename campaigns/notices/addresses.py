"""The addresses to which Theseus will post. Any other is refused before a connection is made."""

import re
from urllib.parse import parse_qs, urlsplit

from django.conf import settings

from campaigns.base.errors import Refused

DISCORD, SLACK, LISTED = "discord", "slack", "listed"
LONGEST = 500

_DISCORD = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?"
    r"/webhooks/(?P<hook>\d+/[\w-]+)/?(?:\?(?P<query>[\w=&]*))?",
    re.ASCII | re.IGNORECASE,
)
_SLACK = re.compile(
    r"https://(?P<host>hooks\.slack(?:-gov)?\.com)/services/(?P<hook>\w+/\w+/\w+)/?",
    re.ASCII | re.IGNORECASE,
)
# A name, a password, a backslash or a space could make two parsers disagree about the host.
_PLAIN = re.compile(
    r"(?P<scheme>https?)://(?P<host>[\w.-]+|\[[\da-f:]+\])(?::(?P<port>\d{1,5}))?"
    r"(?P<rest>/[\w.~%!$&'()*+,;=:@/?-]*)?",
    re.ASCII | re.IGNORECASE,
)


def checked_address(typed: str) -> str:
    """The address as it is stored, the same however it was copied. A refusal never quotes it."""
    url = typed.strip()
    if len(url) > LONGEST:
        raise Refused(f"A webhook's address has at most {LONGEST} characters.", "url")
    if found := _DISCORD.fullmatch(url):
        thread = parse_qs(found["query"] or "").get("thread_id", [""])[0]
        in_thread = f"?thread_id={thread}" if thread.isdecimal() else ""
        return f"https://discord.com/api/webhooks/{found['hook']}{in_thread}"
    if found := _SLACK.fullmatch(url):
        return f"https://{found['host'].lower()}/services/{found['hook']}"
    if found := _PLAIN.fullmatch(url):
        scheme, host = found["scheme"].lower(), found["host"].lower()
        port = int(found["port"] or (443 if scheme == "https" else 80))
        if f"{host}:{port}" in settings.WEBHOOK_HOSTS:
            return f"{scheme}://{host}:{port}{found['rest'] or '/'}"
    raise Refused(
        "That is not the whole address of a webhook. Discord's begin with "
        "https://discord.com/api/webhooks/ and Slack's with https://hooks.slack.com/services/. "
        "The site's owner can list other hosts in THESEUS_WEBHOOK_HOSTS.",
        "url",
    )


def service_of(url: str) -> str:
    """Whose a checked address is."""
    if _SLACK.fullmatch(url):
        return SLACK
    return DISCORD if urlsplit(url).netloc == "discord.com" else LISTED
