"""What a campaign and a league both are: a season, with entrants, rounds and a ledger."""
