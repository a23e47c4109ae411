from typing import Any

from rest_framework.serializers import BaseSerializer


def parsed(serializer: type[BaseSerializer[Any]], data: object) -> Any:
    """The validated data, or a 400 reply with messages by field."""
    bound = serializer(data=data)
    bound.is_valid(raise_exception=True)
    return bound.validated_data
