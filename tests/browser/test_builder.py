from playwright.sync_api import expect


def start(page, faction, limit):
    page.goto("/rosters/new/")
    page.get_by_role("radio", name=faction).check()
    page.get_by_label("Points limit").fill(str(limit))
    page.get_by_role("button", name="Start building").click()


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def test_a_force_is_built_on_a_phone_and_shared(server, new_page, check_accessibility):
    page = new_page(server.add_user(), width=390, height=844)
    start(page, "Marines", 250)
    tally = page.get_by_role("region", name="Points and slots")

    press(page, "Add Marine Captain")
    expect(page.get_by_role("list", name="Problems")).to_contain_text("has no ranged weapon")
    for button in "+ Knife", "+ Shotgun", "Add Colonial Marines Squad":
        press(page, button)
    expect(tally).to_contain_text("175 / 250 points Legal")

    # Typing, then tapping faster than the server answers, loses nothing.
    squad = page.get_by_role("article").last
    squad.get_by_text("Stats, weapons and odds").click()
    squad.get_by_label("Name of this").fill("<b>Żelazna")
    squad.get_by_role("button", name="One more Extra Marine").dblclick()
    expect(tally).to_contain_text("213 / 250")
    expect(squad.get_by_role("button", name="One more Extra Marine")).to_be_focused()

    squad.get_by_label("Target", exact=True).select_option(label="Stalker")
    squad.get_by_label("Where the target stands").select_option(label="in a corridor")
    expect(squad.get_by_role("row", name="Smartgun 86.9%")).to_be_visible()
    check_accessibility(page)

    page.get_by_text("Text for a chat").click()
    assert "2 Extra Marine [151 pts]" in page.get_by_label("The roster as text").input_value()
    press(page, "Share a link")
    friend = new_page()
    friend.goto(page.get_by_label("Read-only link").input_value())
    expect(friend.get_by_role("heading", name="<b>Żelazna")).to_be_visible()
    with friend.expect_download() as download:
        friend.get_by_role("link", name="PDF (A4)").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_a_pasted_hive_is_filled_and_a_refusal_is_shown(server, new_page, expected_console_errors):
    expected_console_errors.append("status of 400")
    page = new_page(server.add_user())
    page.goto("/rosters/import/")
    page.get_by_label("Or paste it").fill("Predalien\n3 Infant Warriors")
    press(page, "Preview")
    press(page, "Save roster")
    tally = page.get_by_role("region", name="Points and slots")
    expect(tally).to_contain_text("Troop points 30%")

    page.get_by_label("Count of Infant Warrior").fill("7")
    page.keyboard.press("Enter")
    expect(tally).to_contain_text("Troop points 50%")
    press(page, "Fill to the limit")
    expect(tally).not_to_contain_text("140 / 250")
    expect(tally).to_contain_text("Legal")
    press(page, "Undo")
    expect(tally).to_contain_text("140 / 250")

    page.get_by_label("Points limit").fill("100")
    press(page, "Fill to the limit")
    expect(page.get_by_role("alert")).to_contain_text("over the limit of 100")
