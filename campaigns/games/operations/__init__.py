"""The only code that changes a game.

Every operation writes under the game's lock, `log.locked`, and adds entries through `log.store`.
A page, an API call and a bot therefore all obey the same rules, and two writers can never both
answer one question. Nothing slow runs under the lock: `log.judge_then_write` runs the rules first.
"""
