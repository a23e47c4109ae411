from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from campaigns.accounts.models import User
from campaigns.accounts.tokens import holder_of


class TokenAuthentication(authentication.TokenAuthentication):
    """`Authorization: Token KEY`, against the stored hashes."""

    def authenticate_credentials(self, key: str) -> tuple[User, str]:
        user = holder_of(key)
        if user is None:
            raise AuthenticationFailed("That token is unknown or was revoked.")
        return user, key

    def authenticate_header(self, request: Request) -> str:
        """No challenge, so that every refusal is a 403 whichever way the caller signs in."""
        return ""
