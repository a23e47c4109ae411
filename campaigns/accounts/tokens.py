"""API tokens."""

import hashlib
import secrets

from campaigns.accounts.models import ApiToken, User
from campaigns.base.errors import Refused
from campaigns.base.rows import first_row

MOST_TOKENS = 20


def issue_token(user: User, name: str) -> tuple[ApiToken, str]:
    """A new token's record, and its key, which cannot be shown again."""
    if user.api_tokens.count() >= MOST_TOKENS:
        raise Refused(f"An account has at most {MOST_TOKENS} tokens. Revoke one first.")
    key = secrets.token_hex(20)
    return ApiToken.objects.create(user=user, name=name, digest=_digest(key)), key


def revoke_token(token: ApiToken) -> None:
    token.delete()


def holder_of(key: str) -> User | None:
    holds = "is_active AND id IN (SELECT user_id FROM accounts_apitoken WHERE digest = %s)"
    return first_row(User, holds, _digest(key))


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
