import re

from playwright.sync_api import expect

from tests.fixtures.mail import MailServer, start_with_mail
from tests.fixtures.server import wait_for


def test_a_reset_letter_fails_the_owner_sends_it_again_and_its_link_works_once(
    own_server, new_page, check_accessibility
):
    with MailServer().running() as smtp:
        smtp.replies["RCPT"] = "550 No such user"
        account = start_with_mail(own_server, smtp.port).add_user("vasquez")
        member, owner = new_page(account, width=390), new_page(own_server.owner, width=390)
        member.goto("/accounts/")
        member.get_by_label("E-mail address").fill("vasquez@club.test")
        member.get_by_role("button", name="Save").click()
        member.get_by_role("link", name="Change password").click()
        expect(member.get_by_label("Also revoke my API tokens")).not_to_be_checked()
        member.get_by_role("link", name="Forgot your password?").click()
        member.get_by_label("Email").fill("vasquez@club.test")
        member.get_by_role("button", name="Mail me a link").click()

        wait_for(lambda: "could not be sent" in owner.goto("/site/").text())
        owner.get_by_role("button", name="Make a link").click()
        expect(owner.get_by_text("opens only on the computer that runs Theseus")).to_be_visible()
        owner.get_by_role("link", name="See why").click()
        expect(owner.get_by_text("The reply was 550")).to_be_visible()
        check_accessibility(owner)
        smtp.replies.clear()
        owner.get_by_role("button", name="Try again: Password reset for vasquez").click()
        (letter,) = wait_for(lambda: smtp.letters)

    link = re.search(r"http\S+", letter.get_content())[0]
    member.goto(link)
    expect(member.get_by_role("heading", name="Set a password for vasquez")).to_be_visible()
    check_accessibility(member)
    for field in member.get_by_label("New Password").all():
        field.fill("let us rock again")
    member.get_by_role("button", name="Set the password").click()
    expect(member.get_by_text("Password successfully changed")).to_be_visible()
    with account.open("me/") as reply:
        assert reply.status == 403
    member.goto(link)
    expect(member.get_by_role("heading", name="This link no longer works")).to_be_visible()
