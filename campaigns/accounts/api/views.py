from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import caller
from campaigns.accounts.models import ApiToken, User
from campaigns.accounts.tokens import issue_token, revoke_token
from campaigns.base.api.parsing import parsed


class AccountSerializer(serializers.ModelSerializer[User]):
    owner = serializers.BooleanField(source="is_superuser")

    class Meta:
        model = User
        fields = ["username", "email", "wants_mail", "owner"]


class TokenSerializer(serializers.ModelSerializer[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ["id", "name", "created_at"]


class IssuedTokenSerializer(TokenSerializer):
    key = serializers.CharField(help_text="Shown only this once.")

    class Meta(TokenSerializer.Meta):
        fields = [*TokenSerializer.Meta.fields, "key"]


class Me(generics.RetrieveAPIView[User]):
    """The caller's account."""

    serializer_class = AccountSerializer

    def get_object(self) -> User:
        return caller(self.request)


class _OwnTokens(generics.GenericAPIView[ApiToken]):
    queryset = ApiToken.objects.none()
    serializer_class = TokenSerializer

    def get_queryset(self) -> QuerySet[ApiToken]:
        return caller(self.request).api_tokens.all()


class Tokens(_OwnTokens, generics.ListAPIView[ApiToken]):
    """The caller's API tokens."""

    @extend_schema(responses={201: IssuedTokenSerializer})
    def post(self, request: Request) -> Response:
        """Issue a token."""
        token, key = issue_token(caller(request), parsed(TokenSerializer, request.data)["name"])
        return Response({**TokenSerializer(token).data, "key": key}, 201)


class Token(_OwnTokens, generics.DestroyAPIView[ApiToken]):
    """Revoke a token."""

    def perform_destroy(self, instance: ApiToken) -> None:
        revoke_token(instance)
