"""What every form shares."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.forms import BaseForm
from django.forms.renderers import TemplatesSetting

from campaigns.base.errors import REFUSALS


class Renderer(TemplatesSetting):
    form_template_name = "components/form.html"
    field_template_name = "components/field.html"


@contextmanager
def refusals_shown_in(form: BaseForm) -> Iterator[None]:
    """Turn an operation's refusal into an error of a bound form, beside its field if it has one."""
    try:
        yield
    except REFUSALS as refusal:
        field = getattr(refusal, "field", None)
        form.add_error(field if field in form.fields else None, str(refusal))
