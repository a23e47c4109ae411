"""What a form keeps across a reload."""

import re

from playwright.sync_api import expect


def test_a_form_is_kept_until_it_is_accepted_and_for_one_account(server, new_page, sign_in):
    page = new_page(server.add_user())
    name = page.get_by_label("Name", exact=True)
    page.goto("/leagues/new/")
    name.fill("Winter")
    page.get_by_label("Format").select_option("Round robin")
    page.get_by_label("Public").check()
    for _ in range(2):
        page.reload()
        expect(name).to_have_value("Winter")
    expect(page.get_by_label("Format")).to_have_value("round-robin")
    expect(page.get_by_label("Public")).to_be_checked()
    page.get_by_role("button", name="Create the league").click()

    names = page.get_by_label("One player a line")
    names.fill("Ada\nBen")
    page.get_by_role("button", name="Add them all").click()
    expect(page.get_by_role("status")).to_contain_text("Added 2 guests")
    page.reload()
    expect(names).to_have_value("")
    assert "Winter" not in page.evaluate("sessionStorage.typed")

    page.goto("/leagues/new/")
    name.fill("Secret plans")
    sign_in(page, server.add_user())
    page.reload()
    expect(name).to_have_value("")
    assert "Secret" not in page.evaluate("sessionStorage.typed")


def test_a_form_that_redraws_itself_is_kept(server, new_page):
    page = new_page(server.add_user())
    page.goto("/games/new/")
    scenario = page.locator("[name=scenario]")
    with page.expect_response("**/games/new/**"):
        scenario.select_option("mission-4")
    expect(page.locator("[name=drawn_for]")).to_have_value(re.compile("mission-4"))
    page.locator("[name=name]").fill("Friday")
    page.reload()
    expect(page.locator("[name=drawn_for]")).to_have_value(re.compile("mission-4"))
    expect(scenario).to_have_value("mission-4")
    expect(page.locator("[name=name]")).to_have_value("Friday")


def test_a_password_is_never_kept(page):
    page.goto("/accounts/login/")
    page.get_by_label("Username").fill("ripley")
    page.get_by_label("Password").fill("nostromo")
    page.reload()
    expect(page.get_by_label("Username")).to_have_value("ripley")
    expect(page.get_by_label("Password")).to_have_value("")
    assert "nostromo" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")
