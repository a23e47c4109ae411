"""The routes under `library/`, through which the Workshop's editor checks and saves files."""
