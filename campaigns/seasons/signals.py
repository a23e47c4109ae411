"""What other packages may learn of seasons. Each is sent inside the season's lock."""

from django.dispatch import Signal

report_opened = Signal()
"""With `report`, which now waits for someone to confirm it."""
