"""Posts to Discord, Slack and the hosts that the site lists. Each webhook is a `Channel`.

- `operations` adds, changes, tests and removes webhooks, and `queries` finds them.
- `sweeps` follows each season's ledger, and puts what is new in the outbox. A season knows nothing
  of its webhooks, so one that is down delays no write.
- `posts` words a notice as it is sent, in plain text.
- `formats` writes that text as each service's JSON, so that it can neither ping nor format.
- `sending` makes the request, and understands the reply.
"""
