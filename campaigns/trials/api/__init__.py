"""The routes under `trials/`, which start, follow and stop the caller's own trials."""
