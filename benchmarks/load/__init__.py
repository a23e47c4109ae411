"""What a move costs beside release 0.1.0, and how many live games a site holds.

Every server is the real `theseus serve` on loopback, and shares the machine with its clients.
"""
