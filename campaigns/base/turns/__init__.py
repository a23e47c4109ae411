"""Requests take turns, so that no one caller can stall a web process or fill its memory.

A *caller* is an account, or the address of someone who is not signed in. Every request first takes
a turn at the ordinary gate, which runs two of a caller's requests at once. That needs no code in a
view. A view that is about to do costly work says so in one line:

    PRINTS = Cost("PDF files", 60)  # That many a minute for a caller.
    admit(request, PRINTS)

The request is counted against that rate, and waits for one of the process's two places for costly
work. It keeps the place until its reply is built. A refusal is `TooBusy`, which becomes a 429 with
`Retry-After`. Call `admit` after the permission checks and outside any transaction, and state each
rate in docs/limits.md.

| Module | Holds |
|---|---|
| `costs` | `Cost` and `admit`, and the turn that a request holds |
| `gates` | The queues, which know nothing of Django |
| `middleware` | What takes and gives back each request's turn |
| `spooling` | What keeps a large reply out of memory while it is sent |

Counts and queues are in each process's memory, so they never wait for the database's write lock.
"""
