"""Can one member stall the site? `python -m benchmarks.stalls` tries it on every route.

`largest` stores the largest things that the limits allow, `probes` says what is asked of each
route, and `cheap` says why the other routes are left out. `measuring` sends the requests to the
real `theseus serve` on loopback, while another member makes moves.
"""
