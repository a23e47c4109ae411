"""A link to the cards and odds of some forces. It holds their lists, so a guest can open it."""

from collections.abc import Iterable
from urllib.parse import urlencode

import msgspec
from django.core import signing
from django.urls import reverse

from campaigns.base.errors import Refused
from engine.core.roster import Roster

NamedForce = tuple[str, Roster]

_SIGNER = signing.Signer(salt="reference.forces")


def cards_url(system_id: str, forces: Iterable[NamedForce]) -> str:
    """Whoever has the link can read these lists, so give it only to those who may."""
    signed = _SIGNER.sign_object(msgspec.to_builtins(list(forces)), compress=True)
    return f"{reverse('reference:cards', args=[system_id])}?{urlencode({'forces': signed})}"


def read_forces(signed: str) -> list[NamedForce]:
    try:
        return msgspec.convert(_SIGNER.unsign_object(signed), list[NamedForce])
    except signing.BadSignature as fault:
        raise Refused(
            "This link was cut short, or was made on another site. Open it again from your game."
        ) from fault
