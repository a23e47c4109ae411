from playwright.sync_api import expect

from tests.campaigns.story.pictures import from_a_phone, picture


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def test_an_organiser_sets_the_scene_and_a_guest_tells_a_battle_from_a_phone(
    server, new_page, check_accessibility
):
    organiser = server.add_user()
    body = {"name": "Winter", "system": "hunt", "format": "open"}
    league = f"leagues/{organiser.api('leagues/', body)['id']}/"
    newt, burke = (organiser.api(league + "entrants/", {"name": n}) for n in ("Newt", "Burke"))
    result = {"entrants": [newt["id"], burke["id"]], "winners": [newt["id"]]}
    report = organiser.api(league + "reports/", result)["id"]
    host, phone = new_page(organiser), new_page(width=390)

    host.goto(f"/{league}story/")
    host.get_by_label("Introduction").fill("The ship went **silent**.")
    host.get_by_label("Colour").fill("#ffff00")
    # Sending a banner draws the page again, which must keep what has been typed.
    host.get_by_label("Choose a banner").set_input_files(file("wide.png", picture(format="PNG")))
    expect(host.get_by_role("img", name="The banner")).to_be_visible()
    expect(host.get_by_label("Introduction")).to_have_value("The ship went **silent**.")
    host.get_by_role("button", name="Save", exact=True).click()
    expect(host.get_by_role("status")).to_contain_text("It is saved.")

    phone.goto(f"/guest/{newt['guest_token']}/")
    phone.goto(f"/{league}reports/{report}/")
    sent = [file("IMG_1.HEIC", from_a_phone((128, 64), "HEIF")), file("list.txt", b"A list")]
    phone.get_by_label("Add photos").set_input_files(sent)
    expect(phone.get_by_role("img", name="A photo of the battle")).to_be_visible()
    expect(phone.get_by_text("“list.txt”: That file is not a photo.")).to_be_visible()
    phone.get_by_text("Tell the story of this battle").click()
    phone.get_by_label("What happened?").fill("They mostly come at *night*.")
    phone.get_by_role("button", name="Publish").click()
    expect(phone.locator("#write-ups em")).to_have_text("night")

    phone.goto(f"/{league}chronicle/")
    expect(phone.get_by_role("img", name="A photo of the battle")).to_have_js_property(
        "naturalHeight", 128
    )
    for _ in "dark", "light":
        check_accessibility(phone)
        phone.get_by_role("button", name="Switch between").click()
