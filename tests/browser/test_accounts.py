import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.brief


def test_someone_signs_up_makes_a_token_and_signs_out(server, page):
    server.add_user()
    page.goto("/accounts/login/")
    page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Username").fill("vasquez")
    page.get_by_label("Password").fill("short")
    page.get_by_role("button", name="Create the account").click()
    expect(page.locator(".errorlist")).to_contain_text("too short")
    expect(page.get_by_label("Username")).to_have_value("vasquez")
    page.get_by_label("Password").fill("let us rock again")
    page.get_by_role("button", name="Create the account").click()

    page.get_by_role("banner").get_by_role("link", name="vasquez").click()
    page.get_by_label("What is the token for?").fill("my script")
    page.get_by_role("button", name="Make a token").click()
    headers = {"Authorization": f"Token {page.get_by_label('New token').input_value()}"}
    page.get_by_role("button", name="Sign out").click()

    expect(page.get_by_role("banner").get_by_role("link", name="Sign in")).to_be_visible()
    assert page.request.get("/api/v1/me/", headers=headers).json()["username"] == "vasquez"


def test_the_api_docs_render_under_the_content_security_policy(page):
    reply = page.goto("/api/v1/docs/")

    assert "default-src 'self'" in reply.headers["content-security-policy"]
    expect(page.get_by_text("/api/v1/campaigns/").first).to_be_visible()
