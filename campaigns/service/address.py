"""The address that the web server listens on."""

import errno
import socket
import sys
from argparse import ArgumentParser
from dataclasses import dataclass

from campaigns.base.errors import Refused

_EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def add_address_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: %(default)s)"
    )
    parser.add_argument(
        "--port", type=int, default=8000, help="0 picks a free one (default: %(default)s)"
    )


def can_share_a_port() -> bool:
    """Windows has no SO_REUSEPORT, and on macOS and the BSDs one process gets every connection."""
    return sys.platform == "linux"


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    @classmethod
    def free(cls, host: str, port: int) -> "Address":
        """The address, once it is known that a server can listen there."""
        with cls(host, port).listen() as probe:
            return cls(host or "0.0.0.0", probe.getsockname()[1])

    def listen(self, shared: bool = False) -> socket.socket:
        """Processes that all listen `shared` on one port have its connections dealt among them."""
        host, port = self.host, self.port
        if not 0 <= port <= 65535:
            raise Refused(f"The port must be from 0 to 65535, not {port}.")
        if shared and not can_share_a_port():
            raise Refused("--share-port needs Linux. Give each web process a port of its own.")
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            return socket.create_server((host, port), family=family, reuse_port=shared)
        except (OSError, TypeError, ValueError) as fault:
            if getattr(fault, "errno", None) == errno.EADDRINUSE:
                raise Refused(
                    f"Port {port} is already in use. Choose another with --port."
                ) from fault
            cause = str(getattr(fault, "strerror", fault)).partition(" (while")[0]
            raise Refused(f"Cannot listen on {host} port {port}: {cause}.") from fault

    @property
    def is_every_interface(self) -> bool:
        return self.host in _EVERY_INTERFACE

    @property
    def name(self) -> str:
        """The host as a browser on this machine would write it."""
        host = _EVERY_INTERFACE.get(self.host, self.host)
        return f"[{host}]" if ":" in host else host

    @property
    def url(self) -> str:
        return f"http://{self.name}:{self.port}"

    def answers(self) -> bool:
        try:
            socket.create_connection((self.name.strip("[]"), self.port), timeout=1).close()
        except OSError:
            return False
        return True
