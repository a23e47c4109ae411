import msgspec
from playwright.sync_api import expect

from engine.hunt.cards.loading import DECKS
from engine.hunt.profiles import data_text
from engine.hunt.system import HUNT
from tests.browser.table import SHOOTING_GALLERY, STILL, advance, choose, offers


def enter(page, name, copies, **choices):
    page.get_by_label("Card name").fill(name)
    page.get_by_label("Copies").fill(str(copies))
    for field, label in choices.items():
        page.locator(f"select[name={field}]").select_option(label=label)


def test_three_cards_are_entered_by_the_form_and_one_is_played(
    server, new_page, check_accessibility
):
    account = server.add_user()
    page = new_page(account, **STILL)
    preview = page.get_by_label("Preview")
    page.goto("/workshop/")
    page.get_by_text("New deck").click()
    page.get_by_role("link", name="Marines' Strategy deck", exact=True).click()

    enter(page, "Steady", 1, when="When your model shoots", **{"choice-0": "RS"})
    page.get_by_label("By", exact=True).fill("4")
    expect(preview).to_contain_text("When your model shoots. Your model: +4 RS for this attack.")
    page.get_by_role("button", name="Add the next card").click()
    enter(page, "Lucky", 1, **{"effect-0": "Cancels the wound"})
    expect(preview).to_contain_text("would lose a wound. Your model: ignores the wound.")
    expect(page.locator("#verdict")).to_contain_text("10 to 200 cards, not 2")
    page.get_by_role("button", name="Add the next card").click()
    enter(page, "Airlock", 8, **{"effect-0": "Something else, in words"})
    page.get_by_label("The card's words").fill("One <b>Alien</b> is lost to space.")
    expect(preview).to_contain_text("By hand: One <b>Alien</b> is lost to space.")
    check_accessibility(page)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#saved")).to_have_text("Saved")

    (deck,) = account.api("library/")["results"]
    files = {"mission": SHOOTING_GALLERY, "deck:marines": deck["text"]}
    seats = [{"seat": "marines", "player": account.name}, {"seat": "aliens", "bot": "instinct"}]
    game = account.api(
        "games/", {"system": "hunt", "scenario": "custom", "files": files, "seats": seats}
    )
    advance(game, {"marines": account}, offers("marines", "play-card"))
    page.goto(f"/games/{game['id']}/")
    page.get_by_role("button", name="Play Airlock").first.click()
    expect(page.locator("#table")).to_contain_text("Carry out “Airlock” by correcting the board")
    choose(page, "move-model")
    choose(page, "place-on")
    expect(page.locator("#table")).to_contain_text("is placed in")
    page.get_by_role("button", name="Done").click()
    expect(page.locator("#table")).to_contain_text("Marines are done with “Airlock”")


def test_every_house_deck_passes_through_the_form_unchanged(server, new_page):
    page = new_page(server.add_user(), width=390)
    page.goto("/workshop/new/hunt/deck:mission/")
    page.get_by_label("Task").first.select_option(label="Score frags")
    expect(page.get_by_label("Preview")).to_contain_text("Marines: Kill enemies")

    def contents(texts):
        pairs = zip(DECKS, texts, strict=True)
        return [HUNT.library.read(f"deck:{deck}", deck, text).content for deck, text in pairs]

    forms = contents(data_text(f"decks/{deck}.toml") for deck in DECKS)
    texts = page.evaluate(
        """async (forms) => {
            const { deckFile, deckOf } = await import("/static/workshop/hunt/cards.js");
            return JSON.parse(forms).map((form) => deckFile(deckOf(form), form.vocabulary));
        }""",
        msgspec.json.encode(forms).decode(),
    )

    assert contents(texts) == forms


def test_a_pasted_deck_is_mended_at_its_line_and_opens_as_cards(
    server, new_page, check_accessibility
):
    page = new_page(server.add_user(), width=390)
    page.goto("/workshop/built-in/hunt/marines-deck/")
    page.get_by_role("button", name="Edit or paste as text").click()
    box = page.get_by_label("The file, as TOML")
    pasted = "```toml\n" + box.input_value().replace(" = ", "\u00a0= ") + "```"

    box.fill(pasted.replace('"hit"', '"nuke"', 1))
    expect(page.locator("#verdict")).to_contain_text("unknown value 'nuke'")
    page.get_by_role("button", name="Go to line 13").click()
    assert "nuke" in box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
    check_accessibility(page)
    box.fill(pasted.replace("Grenade!", "Fire in the Hole"))
    page.get_by_role("button", name="Edit as cards").click()

    expect(page.get_by_label("Card name")).to_have_value("Fire in the Hole")
    expect(page.locator("#verdict")).to_have_text("Ready to play: 20 cards.")
