"""Messages that leave the site, for games and seasons alike.

A notice is a row of the outbox. It holds a kind and some ids, never a sentence or a link.

- `due` finds what members should be told, and puts it in the outbox.
- `letters` words a notice at the moment of sending, or says that it is no longer true.
- `outbox` is the only writer. It leases, retries and gives up, and knows no wording or protocol.
- `mail` is the channel that hands a letter to the mail server.
- `webhooks` makes a channel of each webhook, and `addresses` says which of them are accepted.
- `calendars` writes a season's dates as iCalendar.
- `passes` keeps the secret links by which a calendar or a TV reads a private season.
- `api` serves webhooks, calendars and passes.
- `queries` reads the outbox for the site's owner.
- `tasks` runs all of this on a queue of its own, so no request and no bot waits on a server.

What is due follows from the database, so a lost Celery message loses no notice. This package reads
games and seasons and listens to their signals; neither of them imports it.
"""
