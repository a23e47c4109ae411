"""The Django side: storage, permissions, the API and tasks."""
