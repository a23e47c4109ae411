from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers as s
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import caller
from campaigns.base.api.parsing import parsed
from campaigns.base.turns.costs import count
from campaigns.notices.models import Subject, Webhook
from campaigns.notices.webhooks import operations
from campaigns.notices.webhooks.queries import one_of, own_webhooks, season_webhooks
from campaigns.seasons.api.base import SeasonView, Shape


def _subjects(**options: Any) -> s.ListField:
    return s.ListField(child=s.ChoiceField(Subject.values), max_length=16, **options)


class NewOwnWebhookSerializer(Shape):
    url = s.CharField(help_text="Discord's or Slack's, or on a host that the site lists.")


class NewWebhookSerializer(NewOwnWebhookSerializer):
    subjects = _subjects(default=Subject.values, help_text="What is posted. By default, all.")


class WebhookSubjectsSerializer(Shape):
    subjects = _subjects()


class WebhookFailureSerializer(Shape):
    at = s.DateTimeField(source="failed_at")
    fault = s.CharField(help_text="A code, such as `gone` or `unreachable`.")
    text = s.CharField(source="get_fault_display")
    reply_code = s.IntegerField(allow_null=True, help_text="The service's HTTP status.")


class WebhookSerializer(Shape):
    id = s.IntegerField()
    service = s.CharField(help_text="`discord`, `slack` or `listed`.")
    address = s.CharField(source="__str__", help_text="The whole address is never given back.")
    subjects = _subjects()
    added_by = s.CharField(allow_null=True)
    stopped = s.BooleanField(help_text="It is gone or orphaned. A test starts it again.")
    waiting = s.IntegerField(help_text="The posts that are still to be sent.")
    sent_at = s.DateTimeField(allow_null=True, help_text="When a post last arrived.")
    last_failure = s.SerializerMethodField()

    @extend_schema_field(WebhookFailureSerializer(allow_null=True))
    def get_last_failure(self, webhook: Webhook) -> Any:
        return WebhookFailureSerializer(webhook).data if webhook.failed_at else None


def _reply(webhooks: QuerySet[Webhook], id: int, status: int = 200) -> Response:
    return Response(WebhookSerializer(one_of(webhooks, id)).data, status)


def _listed(view: GenericAPIView[Any], webhooks: QuerySet[Webhook]) -> Response:
    page = view.paginate_queryset(webhooks)
    return view.get_paginated_response(WebhookSerializer(page, many=True).data)


def _test(request: Request, webhooks: QuerySet[Webhook], id: int) -> Response:
    webhook = one_of(webhooks, id)
    count(request, operations.TESTS)
    operations.send_test(webhook, caller(request))
    return _reply(webhooks, id, 202)


class _OfASeason(SeasonView):
    @property
    def webhooks(self) -> QuerySet[Webhook]:
        return season_webhooks(self.state, self.actor)


class WebhooksView(_OfASeason):
    @extend_schema(responses=WebhookSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """Where the season posts. It is for organisers."""
        return _listed(self, self.webhooks)

    @extend_schema(request=NewWebhookSerializer, responses={201: WebhookSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Post what happens from now on to a channel. The same address again adds nothing."""
        webhooks, asked = self.webhooks, self.body(NewWebhookSerializer)
        made = operations.add_season_webhook(self.state, self.actor, **asked)
        return _reply(webhooks, made.pk, 201)


class WebhookView(_OfASeason):
    @extend_schema(responses=WebhookSerializer)
    def get(self, request: Request, id: int, webhook: int) -> Response:
        return _reply(self.webhooks, webhook)

    @extend_schema(request=WebhookSubjectsSerializer, responses=WebhookSerializer)
    def patch(self, request: Request, id: int, webhook: int) -> Response:
        found = one_of(self.webhooks, webhook)
        operations.choose_subjects(found, **self.body(WebhookSubjectsSerializer))
        return _reply(self.webhooks, webhook)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, webhook: int) -> Response:
        operations.remove_webhook(one_of(self.webhooks, webhook))
        return Response(status=204)


class WebhookTestView(_OfASeason):
    @extend_schema(request=None, responses={202: WebhookSerializer})
    def post(self, request: Request, id: int, webhook: int) -> Response:
        """Queue a test message. `sent_at` or `last_failure` then shows how it went."""
        return _test(request, self.webhooks, webhook)


class _OfAMember(GenericAPIView[Any]):
    filter_backends = []

    @property
    def webhooks(self) -> QuerySet[Webhook]:
        return own_webhooks(caller(self.request))


class OwnWebhooksView(_OfAMember):
    @extend_schema(responses=WebhookSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Where the caller is told of their turns, and of results to confirm."""
        return _listed(self, self.webhooks)

    @extend_schema(request=NewOwnWebhookSerializer, responses={201: WebhookSerializer})
    def post(self, request: Request) -> Response:
        asked = parsed(NewOwnWebhookSerializer, request.data)
        return _reply(self.webhooks, operations.add_own_webhook(caller(request), **asked).pk, 201)


class OwnWebhookView(_OfAMember):
    @extend_schema(responses=WebhookSerializer)
    def get(self, request: Request, webhook: int) -> Response:
        return _reply(self.webhooks, webhook)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, webhook: int) -> Response:
        operations.remove_webhook(one_of(self.webhooks, webhook))
        return Response(status=204)


class OwnWebhookTestView(_OfAMember):
    @extend_schema(request=None, responses={202: WebhookSerializer})
    def post(self, request: Request, webhook: int) -> Response:
        """Queue a test message. `sent_at` or `last_failure` then shows how it went."""
        return _test(request, self.webhooks, webhook)
