"""The routes of webhooks, calendars and passes."""
