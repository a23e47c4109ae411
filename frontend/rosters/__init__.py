"""The rosters pages."""
