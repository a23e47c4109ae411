"""What players look up at a real table: rules, stat cards and odds. None of it needs an account."""
