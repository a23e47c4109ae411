"""The only code that changes a game.

Every operation takes the game's lock through `log.locked`, checks the caller's role there, and
appends through `log.append`. A page, an API call and a bot therefore all obey the same rules, and
two writers can never both answer one question.
"""
