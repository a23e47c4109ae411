"""The OpenAPI schema, worked out once in each process."""

import threading
from typing import Any, ClassVar

from drf_spectacular.generators import SchemaGenerator


class KeptSchema(SchemaGenerator):
    """Making the schema takes about a second, and fails if two threads do it at once.

    The schema is the same for every caller, so the first result serves them all.
    """

    _lock = threading.Lock()
    _kept: ClassVar[dict[str, Any]] = {}

    def get_schema(self, request: Any = None, public: bool = False) -> dict[str, Any]:
        with self._lock:
            if not self._kept:
                self._kept.update(super().get_schema(request, public))  # type: ignore[no-untyped-call]
        return self._kept
