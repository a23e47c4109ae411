"""QR codes of links."""

import segno


def qr_code(link: str) -> str:
    """An image's address. It is black on white, since some cameras cannot read the reverse."""
    return str(segno.make_qr(link, error="m").svg_data_uri(light="white", omitsize=True))
