"""When two spellings are one name.

SQLite ignores the case of ASCII letters alone, and what PostgreSQL ignores depends on the locale of
the database. So names are folded here, and the database only compares the results.
"""

import unicodedata

MOST_FOLDED = 300


def fold(name: str) -> str:
    """The name without its case or its choice of encoding. Accents still tell names apart.

    Accounts store the result, so a change here needs a migration.
    """
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    # In Turkish the small form of İ is i, and that of I is ı.
    return folded.replace("i\N{COMBINING DOT ABOVE}", "i").replace("ı", "i")[:MOST_FOLDED]
