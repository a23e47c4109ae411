"""What other packages may learn of a story. Each is sent inside the write's transaction."""

from django.dispatch import Signal

news_published = Signal()
"""With `news`, which is new. An edit sends nothing."""
