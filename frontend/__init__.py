"""The pages. Each package inside this one is one part of the site.

A view parses the request, calls one operation or query of `campaigns`, and renders a template.
This package holds what they share: `templates/base.html`, the design tokens and components in
`static/theseus/`, the tags in `tags`, the form plumbing in `forms`, and the factions' colours and
shapes in `looks`. Only a folder that bears a game's id may name that game's factions or bots.
"""
