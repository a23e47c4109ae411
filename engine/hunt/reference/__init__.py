"""What players of The Hunt Begins look up at a real table: the rules in brief, and the odds."""
