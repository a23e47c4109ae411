"""REDIS_URL, in a form that kombu and redis-py read alike."""

from urllib.parse import parse_qsl, urlencode, urlsplit


def checked_redis_url(url: str) -> str:
    """The URL, with the check of a certificate spelled out. A bad one raises ValueError."""
    parts = urlsplit(url)
    if parts.scheme not in ("redis", "rediss") or parts.port == 0 or parts.fragment:
        raise ValueError("This is not the address of a Redis.")
    if not (parts.path.lstrip("/") or "0").isdecimal():
        raise ValueError("The path is not the number of a database.")
    if parts.scheme == "redis":
        return url
    options = dict(parse_qsl(parts.query))
    # By default kombu checks no certificate. It also knows names that redis-py does not.
    wanted = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if wanted not in ("required", "optional", "none"):
        raise ValueError("ssl_cert_reqs has an unknown value.")
    return parts._replace(query=urlencode(options | {"ssl_cert_reqs": wanted})).geturl()
