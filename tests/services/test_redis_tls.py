"""With `rediss://`, the worker and `/healthz` check the certificate alike."""

import json
import subprocess

import pytest

from tests.fixtures.server import wait_for
from tests.fixtures.stores import Redis
from tests.services.games import play_a_bot

pytestmark = pytest.mark.slow


@pytest.fixture
def secure_redis(tmp_path, program):
    """`secure_redis(name)` starts a Redis with a self-signed certificate for that name."""
    servers, file = [], tmp_path / "redis.pem"

    def start(name):
        request = f"req -x509 -newkey rsa:2048 -nodes -subj /CN=redis -addext subjectAltName={name}"
        command = [program("openssl"), *request.split(), "-keyout", file, "-out", file]
        subprocess.run(command, check=True, capture_output=True)
        servers.append(Redis(file))
        return servers[-1].start().url, file

    yield start
    for server in servers:
        server.kill()


def broker(server):
    with server.get("/healthz") as reply:
        return json.load(reply)["broker"]


@pytest.mark.parametrize(
    ("name", "options"), [("IP:127.0.0.1", ""), ("DNS:other.test", "?ssl_ca_certs={}")]
)
def test_a_certificate_that_is_unknown_or_another_hosts_is_refused(
    own_server, secure_redis, name, options
):
    url, certificate = secure_redis(name)
    own_server.variables["REDIS_URL"] = url + options.format(certificate)

    server = own_server.start()

    wait_for(lambda: "CERTIFICATE_VERIFY_FAILED" in server.output, "the worker to refuse it")
    assert broker(server) == "down"


@pytest.mark.parametrize("options", ["?ssl_ca_certs={}", "?ssl_cert_reqs=CERT_NONE"])
def test_the_url_can_trust_a_certificate(own_server, secure_redis, options):
    url, certificate = secure_redis("IP:127.0.0.1")
    own_server.variables["REDIS_URL"] = url + options.format(certificate)

    server = own_server.start()

    assert broker(server) == "ok"
    play_a_bot(server.add_user())
