"""The story's routes, each under a campaign or a league."""
