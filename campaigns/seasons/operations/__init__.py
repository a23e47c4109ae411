"""The only code that changes a season.

Every operation enters `ledger.locked`, asks `roles` whether the caller may act, and then writes.
The lock makes writers take turns, so a check still holds when its write is made. What was done is
appended with `ledger.record`; no total is ever stored or patched.
"""
