"""QR codes."""

from functools import lru_cache

import segno


@lru_cache(maxsize=256)
def qr_code(link: str) -> str:
    """As an image's `src`."""
    return segno.make_qr(link[:200], mask=0).svg_data_uri(border=3, light="white", omitsize=True)
