"""Links that work for the person who is given them.

The address in the giver's browser is not always one that others can use: an owner at the host
machine sees 127.0.0.1. So the web server notes where it listens in the data folder, where commands
such as `resetlink` can read it too.
"""

import ipaddress
import logging
import socket
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

import msgspec
import psutil
from django.conf import settings
from django.http import HttpRequest
from django.http.request import validate_host

logger = logging.getLogger(__name__)

ONLY_HERE = (
    "This link opens only on the computer that runs Theseus. "
    "To let other devices in, its owner starts it with --host 0.0.0.0."
)

_EVERY_INTERFACE = {"": socket.AF_INET, "0.0.0.0": socket.AF_INET, "::": socket.AF_INET6}
_VIRTUAL = (
    *("br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "tailscale", "tap", "tun"),
    *("utun", "vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "zt"),
)
"""How the names of containers', virtual machines' and VPNs' interfaces begin, in lower case."""


class Link(str):
    """A whole URL."""

    @property
    def warning(self) -> str:
        """What to say beside the link if no other device can open it."""
        return ONLY_HERE if _is_this_machine(urlsplit(self).hostname or "") else ""


class _Served(msgspec.Struct):
    host: str
    port: int
    allowed_hosts: list[str]


def link_to(path: str, request: HttpRequest | None = None) -> Link:
    """A link to `path` for someone else. A page passes the request that it answers."""
    if settings.PUBLIC_URL:
        return Link(settings.PUBLIC_URL + path)
    opened_at = Link(f"{request.scheme}://{request.get_host()}{path}") if request else None
    if opened_at and not opened_at.warning:
        return opened_at
    served = _served()
    if served is None:
        return opened_at or Link(settings.SITE_URL + path)
    if name := next(_names_for_others(served), None):
        return Link(f"http://{name}:{served.port}{path}")
    here = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(served.host, served.host)
    return opened_at or Link(f"http://{_as_in_a_url(here)}:{served.port}{path}")


def note_address(host: str, port: int, allowed_hosts: list[str]) -> None:
    """Record where the site is served, and the host names to which it answers."""
    try:
        _file().write_bytes(msgspec.json.encode(_Served(host, port, allowed_hosts)))
    except OSError as fault:
        logger.warning("Links may name the wrong address, which could not be noted: %s", fault)


def _file() -> Path:
    return Path(settings.DATA_DIR, "address.json")


def _served() -> _Served | None:
    try:
        return msgspec.json.decode(_file().read_bytes(), type=_Served)
    except (OSError, msgspec.DecodeError):
        return None


def _names_for_others(served: _Served) -> Iterator[str]:
    """The names by which another device both reaches the site and is answered, the best first."""
    if served.host in _EVERY_INTERFACE:
        addresses = _own_addresses(_EVERY_INTERFACE[served.host])
    elif _is_this_machine(served.host):
        return
    else:
        addresses = [served.host]
    named = [name for name in served.allowed_hosts if name and not name.startswith(("*", "."))]
    for name in (*map(_as_in_a_url, addresses), *named):
        if validate_host(name, served.allowed_hosts) and not _is_this_machine(name):
            yield name


def _own_addresses(family: socket.AddressFamily) -> list[str]:
    """The addresses of this machine's working interfaces, real ones before virtual ones."""
    try:
        interfaces, states = psutil.net_if_addrs(), psutil.net_if_stats()
    except OSError as fault:
        logger.warning("This machine's addresses could not be read: %s", fault)
        return []
    return [
        each.address
        for name in sorted(interfaces, key=lambda name: name.lower().startswith(_VIRTUAL))
        if name in states and states[name].isup
        for each in interfaces[name]
        if each.family == family and not ipaddress.ip_address(each.address).is_link_local
    ]


def _is_this_machine(host: str) -> bool:
    """Whether `host` means "this machine" to whichever machine reads it."""
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return f".{host.lower().rstrip('.')}".endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _as_in_a_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
