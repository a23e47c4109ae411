"""How people follow a season from outside its pages: a TV, a calendar, a chat channel or a link.

`following` is the tab that offers them. `templatetags` gives other pages their preview tags.
"""
