"""A device's name, from its User-Agent header."""

from functools import lru_cache

# Each claims to be the later ones too, so the order matters.
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}


@lru_cache(maxsize=256)
def label_of(agent: str) -> str:
    """As "iPhone · Safari", or empty."""
    names = (next((v for k, v in each.items() if k in agent), "") for each in (_SYSTEMS, _BROWSERS))
    return " · ".join(filter(None, names))
