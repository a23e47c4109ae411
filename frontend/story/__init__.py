"""The pages of a season's story, and the parts of it that the season's own pages include.

Those parts are the tags in `templatetags/story.py`.
"""
