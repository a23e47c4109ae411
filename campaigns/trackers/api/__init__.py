"""The routes of trackers. A view parses, calls one operation or query, and renders."""
