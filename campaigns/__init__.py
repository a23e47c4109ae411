"""The Django side: storage, permissions, the API and tasks. docs/architecture.md has the map."""

import engine.moved  # noqa: F401 (it serves the old import paths of this package too)
