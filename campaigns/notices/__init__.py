"""Messages that leave the site, for games and seasons alike.

What is due follows from the database, so a lost Celery message loses no notice. This package reads
games and seasons and listens to their signals; neither of them imports it.
"""
