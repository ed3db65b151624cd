"""The interface's text in a build: written once for every language, and given to each page."""

import hashlib
import html
import json
import re
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from reflex.plugins import Plugin

from wordle_app.messages import Translator, translator
from wordle_app.messages.catalogue import PSEUDO, direction, locales
from wordle_app.messages.extraction import (
    PACKAGE,
    all_sources,
    short_id,
    source_files,
    sources_in,
    with_short_ids,
)

_MARK = re.compile(r"⟦(\w{5})(.*?)⟧")
_QUOTED_ID = re.compile(r"[\"'`](\w{5})(?=[\"'`])")


class TextFiles(Plugin):
    """Writes `/text/<locale>.json`, and takes the English out of the scripts.

    With `marked`, pages are prerendered with marks in place of text, for `BuiltText` to fill.
    Reflex's own servers can't do that, so their pages start out in English.
    """

    def __init__(self, *, marked: bool) -> None:
        self._marked = marked

    def get_static_assets(self, **context: Any) -> list[tuple[Path, str]]:
        catalogues = {locale: _catalogue(translator(locale)) for locale in (*locales(), PSEUDO)}
        version = hashlib.sha256(_json(catalogues).encode()).hexdigest()[:8]
        built = {"version": version, "catalogue": None if self._marked else catalogues["en"]}
        scripts = (file for file in source_files() if file.suffix != ".py" and sources_in(file))
        linked = Path("public/external", PACKAGE.name)
        return [
            (Path("utils/built-text.js"), f"export default {_json(built)};"),
            *((Path(f"public/text/{code}.json"), _json(each)) for code, each in catalogues.items()),
            *(
                (linked / file.relative_to(PACKAGE), with_short_ids(file.read_text("utf-8")))
                for file in scripts
            ),
        ]


class BuiltText:
    """The text in a built site's folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._catalogue = cache(self._read)
        self._ids = cache(self._ids_in)
        manifest = next(folder.glob("assets/manifest-*.js")).read_text("utf-8")
        self._routes = json.JSONDecoder().raw_decode(manifest, manifest.index("{"))[0]["routes"]

    def fill(self, page: str, locale: str) -> str:
        """Prerendered HTML, with text in place of its marks."""
        text, words = self._catalogue(locale)["text"], translator(locale)

        def said(mark: re.Match[str]) -> str:
            values = json.loads(unquote(html.unescape(mark[2])))
            return _MARK.sub(said, words.fill(text[mark[1]], values))  # an argument may be a mark

        return _MARK.sub(lambda mark: html.escape(said(mark)), page)

    def carried(self, route: str, locale: str) -> str:
        """An element that holds the text of the scripts that the route loads at once."""
        catalogue, ids = self._catalogue(locale), self._ids(route)
        text = {key: entry for key, entry in catalogue["text"].items() if key in ids}
        data = _json({**catalogue, "text": text}).replace("<", "\\u003c")
        return f'<script id="text" type="application/json">{data}</script>'

    def _read(self, locale: str) -> dict[str, Any]:
        return json.loads((self._folder / f"text/{locale}.json").read_text("utf-8"))

    def _ids_in(self, route: str) -> set[str]:
        path = None if route == "index" else re.sub(r"\[(\w+)\]", r":\1", route)
        found = (each for each in self._routes.values() if each.get("path") in (path, ""))
        scripts = {script for each in found for script in (each["module"], *each["imports"])}
        code = "".join((self._folder / script[1:]).read_text("utf-8") for script in scripts)
        return set(_QUOTED_ID.findall(code))


def _catalogue(words: Translator) -> dict[str, Any]:
    titles = sources_in(PACKAGE / "wordle_app.py")
    shown = (*(each for each in all_sources().values() if each.in_browser), *titles)
    text = {short_id(each.text): words.entry(each.text, each.plural) for each in shown}
    return {"locale": words.locale, "direction": direction(words.locale), "text": text}


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
