"""What players of Skirmish look up at a real table: the rules in brief, and the odds."""
