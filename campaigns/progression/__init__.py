"""Forces through a season: entering them, and the experience that the ledger gives them."""
