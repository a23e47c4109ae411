"""What compose.yaml says. No test runs it, since that needs a Docker engine."""

import pytest
import yaml

from tests.fixtures.server import ROOT

SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]


@pytest.mark.parametrize("name", ["web", "worker"])
def test_every_setting_reaches_each_theseus_container(name):
    assert SERVICES[name]["env_file"] == ".env"
    # A variable that is named here overrides the file.
    assert SERVICES[name]["environment"].keys() == {
        "DATABASE_URL",
        "FORWARDED_ALLOW_IPS",
        "REDIS_URL",
        "THESEUS_COMMAND",
        "THESEUS_DATA_DIR",
        "THESEUS_SECRET_KEY",
        "THESEUS_URL",
    }


def test_a_backup_lands_on_the_host():
    assert "./backups:/backups" in SERVICES["web"]["volumes"]
