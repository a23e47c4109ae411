"""The routes for a member's own account and API tokens, and signing in by token."""
