from playwright.sync_api import expect


def agreeable(page):
    page.on("dialog", lambda dialog: dialog.accept())
    return page


def test_a_member_accepts_a_place_and_lets_the_organiser_take_back_a_loss(
    server, new_page, check_accessibility
):
    organiser, member = server.add_user(), server.add_user()
    body = {"name": "Winter", "system": "hunt", "limit": 0}
    league = f"leagues/{organiser.api('leagues/', body)['id']}/"
    _, place = (
        organiser.api(league + "entrants/", {"player": a.name}) for a in (organiser, member)
    )
    (paired,) = organiser.api(league + "rounds/", {"publish": True})["matches"]
    match = f"{league}matches/{paired['id']}/"
    host, phone = agreeable(new_page(organiser)), agreeable(new_page(member, width=390))

    phone.goto("/")
    phone.get_by_role("link", name="Accept or decline the place").click()
    check_accessibility(phone)
    phone.get_by_role("button", name="Accept").click()
    expect(phone.get_by_role("status")).to_contain_text("The place is yours")

    game = organiser.api(match + "play/", {})["game"]
    phone.goto(f"/{match}report/?forfeit")
    check_accessibility(phone)
    for page, button in (host, "Ask to void the game"), (phone, "Agree to void it"):
        page.goto(f"/games/{game}/")
        page.get_by_role("tab", name="Game").click()
        page.get_by_role("button", name=button).click()
        page.get_by_label("Reason").fill("The wrong mission")
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name=button)).to_have_count(0)
    expect(host.locator("#question")).to_contain_text("The game was voided")

    report = f"{league}reports/{member.api(match + 'result/', {'winners': [place['id']]})['id']}/"
    organiser.api(report + "confirm/", {})
    host.goto(f"/{report}")
    host.get_by_text("Take it back altogether").click()
    host.get_by_label("Reason").fill("We played the wrong map")
    host.get_by_role("button", name="Ask to take it back").click()
    expect(host.get_by_role("button", name="Withdraw the request")).to_be_visible()
    phone.goto(f"/{report}")
    check_accessibility(phone)
    phone.get_by_role("button", name="Agree to take it back").click()
    expect(phone.get_by_text(f"Taken back by {member.name}")).to_be_visible()

    owner = new_page(server.owner, width=390)
    owner.goto(f"/{league}statistics/")
    owner.get_by_role("button", name="Take it out of the ratings").click()
    expect(owner.get_by_role("status")).to_contain_text("out of the ratings")
    owner.goto(f"/{league}statistics/")

    organiser.api(league + "organisers/", {"username": member.name})
    host.goto(f"/{league}settings/")
    host.get_by_role("button", name="Remove").last.click()
    expect(host.get_by_role("status")).to_contain_text("hand them out again")


def test_correcting_a_semi_final_pairs_the_final_again(server, new_page, check_accessibility):
    organiser = server.add_user()
    body = {"name": "Cup", "system": "hunt", "round_count": 1, "knockout": 4}
    league = f"leagues/{organiser.api('leagues/', body)['id']}/"
    names = ("Apone", "Dietrich", "Frost", "Vasquez")
    ids = {organiser.api(league + "entrants/", {"name": name})["id"]: name for name in names}
    for _ in "12":
        for match in organiser.api(league + "rounds/", {"publish": True})["matches"]:
            result = {"winners": match["entrants"][:1]}
            semi = organiser.api(f"{league}matches/{match['id']}/result/", result)
    organiser.api(league + "rounds/", {"publish": True})
    loser = ids[semi["forces"][1]]

    phone = new_page(organiser, width=390)
    phone.goto(f"/{league}reports/{semi['id']}/correct/")
    phone.get_by_label("Why it is corrected").fill("The names were swapped")
    phone.get_by_role("group", name="Who won?").get_by_label(loser).check()
    phone.get_by_label("Pair it again with this correction").check()
    check_accessibility(phone)
    phone.get_by_role("button", name="Record the correction").click()
    expect(phone.get_by_role("region", name="Final")).to_contain_text(loser)
