"""The pages of campaigns and leagues.

`page.season_view` loads the season and hands each view a `Page`. A view parses a form, calls one
operation or query of `campaigns.seasons`, and renders. It asks `roles` which buttons to show.
"""
