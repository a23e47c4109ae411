"""Django's `flush`, changed so that it can empty append-only tables."""
