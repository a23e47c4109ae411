"""Django's sessions and sign-in, with the two queries that every request makes in plain SQL."""

from django.contrib import auth
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.functional import SimpleLazyObject

from campaigns.accounts.models import User
from campaigns.base.rows import rows


class SessionStore(db.SessionStore):
    """Its name salts the signature of every stored session, so it must stay that of its parent."""

    def _get_session_from_db(self) -> Session | None:
        for session in rows(Session, "session_key = %s", self.session_key):
            if session.expire_date > timezone.now():
                return session
        self._session_key = None
        return None


class Authentication(AuthenticationMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        request.user = SimpleLazyObject(lambda: _user_of(request))  # type: ignore[assignment]


def _user_of(request: HttpRequest) -> User | AnonymousUser:
    """Only the plain case is decided here. Django sees to a changed password, and to the rest."""
    session = request.session
    if user_id := session.get(auth.SESSION_KEY):
        for user in rows(User, "id = %s AND is_active", int(user_id)):
            proof = session.get(auth.HASH_SESSION_KEY, "")
            if constant_time_compare(proof, user.get_session_auth_hash()):
                return user
    return auth.get_user(request)
