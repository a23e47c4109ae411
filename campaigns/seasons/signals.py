"""What other packages may learn of seasons. Each is sent inside the season's lock."""

from django.dispatch import Signal

report_opened = Signal()
"""With `report`, which now waits for someone to confirm it."""

season_copied = Signal()
"""With the `old` and the `new` season, and `entrants`, which gives each old id's new one."""
