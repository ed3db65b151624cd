"""Telling the page where to post."""

import json

from reflex.config import get_config

from wordle_app.components.web import WEB
from wordle_app.server.config import SameOrigin


def secret_script() -> str:
    """For the page's head: the back end's origin, then the script that keeps the secret."""
    config = get_config()
    api = "" if any(isinstance(each, SameOrigin) for each in config.plugins) else config.api_url
    names = ("backend.js", "secret.js") if api else ("secret.js",)
    sources = "".join((WEB / name).read_text("utf-8") for name in names)
    return f"window.wordleBackend = {json.dumps(api)};\n{sources}"
