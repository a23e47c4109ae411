"""Playing a season: rounds, results, standings and ratings. A campaign runs on this too."""
