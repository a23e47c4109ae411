"""The editor pages."""
