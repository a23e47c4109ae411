"""What the story's pages share."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpResponse

from frontend.forms import refusals_shown_in
from frontend.seasons.page import Page

TAB = "chronicle/"


def saved(page: Page, form: BaseForm, operation: Callable[..., object], success: str) -> bool:
    """Call `operation` with what a valid form holds. A refusal becomes the form's error."""
    if form.is_valid():
        with refusals_shown_in(form):
            operation(**form.cleaned_data)
            messages.success(page.request, success)
            return True
    return False


def form_page(page: Page, form: BaseForm, heading: str, back: str, **more: Any) -> HttpResponse:
    """`back` is a path within the season."""
    return page.render("story/form.html", TAB, form=form, heading=heading, back=back, **more)
