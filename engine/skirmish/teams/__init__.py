"""Building Teams."""
