"""After `make run`, `theseus` is not on the PATH, so no page may name it outright."""

import re

from tests.fixtures.server import ROOT


def test_a_page_names_the_command_as_the_owner_types_it(client, db, settings):
    settings.THESEUS_COMMAND = ".venv/bin/theseus"

    assert "<code>.venv/bin/theseus serve</code>" in client.get("/").text


def test_no_template_spells_the_command_out():
    templates = list(ROOT.glob("frontend/**/*.html"))

    assert templates
    assert not [each for each in templates if re.search(r"\btheseus [a-z]", each.read_text())]
