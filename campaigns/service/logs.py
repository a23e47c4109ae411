import logging
import re

_TOKEN_IN_A_PATH = re.compile(r"(?<=/)[\w-]{20,}(?=/)")


class WithoutTokens(logging.Filter):
    """Django logs the path of a request that fails, and a link's token is part of its path."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name.startswith("django"):
            record.msg, record.args = _TOKEN_IN_A_PATH.sub("…", record.getMessage()), ()
        return True
