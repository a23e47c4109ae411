"""The only code that writes trackers."""
