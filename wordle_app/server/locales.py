"""Which languages a request is for. `components/web/locale.js` makes the same choices."""

import json
import re

from starlette.requests import Request

from wordle_app.messages.catalogue import PSEUDO, locales
from wordle_app.modes.vocabulary import offered
from wordle_app.rules.language import BUNDLED
from wordle_app.settings import settings


def offer() -> dict[str, str]:
    """What a page is told of the host's languages. It has the bundled ones' names already."""
    own = {each.code: each.name for each in offered() if each.folder != BUNDLED / each.code}
    return {"languages": " ".join(settings().languages), "names": json.dumps(own)}


def split_address(path: str) -> tuple[str, str]:
    """The language that a path names, if it does, and the rest of it."""
    first, _, rest = path[1:].partition("/")
    return (first, f"/{rest}") if first in settings().languages else ("", path)


def words_at(named: str, path: str) -> str:
    """The words' language. Links that are older than languages stay English."""
    older = path.startswith(("/daily/", "/c/")) and "en" in settings().languages
    return named or ("en" if older else settings().languages[0])


def locale_for(request: Request, named: str) -> str:
    """The player's choice, or else the address's language, the browser's, or the host's."""
    chosen = request.cookies.get("wordle.locale", "")
    if chosen == PSEUDO or chosen in locales():
        return chosen
    # Browsers list their languages best first.
    accepted = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("accept-language", "").lower())
    wishes = (named, *accepted, settings().languages[0])
    return next((code for code in wishes if code in locales()), "en")
