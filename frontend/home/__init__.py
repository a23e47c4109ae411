"""The front page.

It shows a member the games and duties that wait on them, their seasons, and ways to begin. It shows
a visitor what the site is, and its public seasons. Its tiles come from `frontend.seasons`.
"""
