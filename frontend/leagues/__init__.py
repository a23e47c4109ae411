"""The leagues pages."""
