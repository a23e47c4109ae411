"""Programs for those who work on Theseus. They are not installed with it."""
