import pytest

from tests.fixtures.server import Server


@pytest.fixture(params=["embedded", "postgres-and-redis"])
def site(request, tmp_path):
    """A server for one test to `start()`: on the defaults, and on PostgreSQL and Redis."""
    server = Server(tmp_path / "site")
    server.postgres = server.redis = None
    if request.param != "embedded":
        server.postgres = request.getfixturevalue("postgres")
        server.redis = request.getfixturevalue("redis_server")
        server.variables.update(
            DATABASE_URL=server.postgres.new_database(), REDIS_URL=server.redis.url
        )
    yield server
    if server.process:
        server.kill()
