"""`theseus roster`, which checks and converts roster files."""
