"""Serving a build: pages with the host's settings filled in, and other files as they are."""

import base64
import gzip
import hashlib
import html
import json
import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from reflex.utils.precompressed_staticfiles import PrecompressedStaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import Receive, Scope, Send

from wordle_app.messages.catalogue import direction, locales
from wordle_app.modes.vocabulary import language
from wordle_app.server.build import ORIGIN_MARK, TITLE_MARK
from wordle_app.server.locales import locale_for, offer, split_address, words_at
from wordle_app.server.offline import words_response
from wordle_app.server.previews import alternate_links, preview_tags
from wordle_app.server.text import BuiltText
from wordle_app.settings import settings
from wordle_app.state.game import alphabet_of

_INLINE_SCRIPT = re.compile(r"<script\b[^>]*>(.+?)</script>", re.DOTALL)
_ROOT = re.compile(r"<html\b[^>]*>")
_PREVIEW_TAG = re.compile(r'<title>.*?</title>|<meta [^>]*"(?:description|(?:og|twitter):\w+)"/>')
_LINK = re.compile(r'href="(/[^"]*)"(?= data-discover)')
_HOST = re.compile(r"[\w.\-:\[\]]{1,255}", re.ASCII)


class Site:
    def __init__(self, folder: Path, router: Callable[[str], str | None]) -> None:
        self._folder = folder
        self._router = router
        self._files = PrecompressedStaticFiles(directory=folder, encodings=("brotli", "gzip"))
        self._text = BuiltText(folder)
        self._page = lru_cache(maxsize=256)(self._render)
        name = json.dumps(settings().title)[1:-1]
        self._manifest = (folder / "manifest.webmanifest").read_text().replace(TITLE_MARK, name)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (await self._respond(Request(scope)))(scope, receive, send)

    async def _respond(self, request: Request) -> Response:
        path = request.scope["path"]
        if request.method not in ("GET", "HEAD"):
            return PlainTextResponse("Method not allowed", 405, {"Allow": "GET, HEAD"})
        if path == "/manifest.webmanifest":
            return Response(self._manifest, media_type="application/manifest+json")
        if path.startswith("/offline/") and path.endswith(".json"):
            return await words_response(request)
        if path.endswith((".js", ".css", ".png", ".svg", ".ico", ".txt", ".json")):
            return await self._file(request)
        named, path = split_address(path)
        route = self._router(path) or "404"
        host = request.headers.get("host", "")
        origin = settings().public_url or (f"http://{host}" if _HOST.fullmatch(host) else "")
        words, locale = words_at(named, path), locale_for(request, named)
        body, zipped, policy = self._page(route, named, words, locale, origin)
        headers = {
            "Content-Security-Policy": policy,
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding, Accept-Language, Cookie",
        }
        if "gzip" in request.headers.get("accept-encoding", ""):
            body, headers["Content-Encoding"] = zipped, "gzip"
        return Response(body, 404 if route == "404" else 200, headers, "text/html")

    async def _file(self, request: Request) -> Response:
        try:
            response = await self._files.get_response(
                self._files.get_path(request.scope), request.scope
            )
        except (HTTPException, ValueError):
            return PlainTextResponse("Not found", 404)
        path, caching = request.scope["path"], "public, max-age=86400"
        if path.startswith("/assets/"):  # named after their contents
            caching = "public, max-age=31536000, immutable"
        response.headers["Cache-Control"] = "no-cache" if path == "/sw.js" else caching
        return response

    def _render(
        self, route: str, named: str, words: str, locale: str, origin: str
    ) -> tuple[bytes, bytes, str]:
        """The page, the same gzipped, and its content security policy."""
        path = "/" if route == "index" else f"/{route}"
        own = self._folder / path[1:] / "index.html"
        file = own if own.is_file() and route != "404" else self._folder / "404.html"
        page = self._text.fill(_PREVIEW_TAG.sub("", file.read_text("utf-8")), locale)
        if named:
            page = _LINK.sub(lambda link: f'href="/{named}{link[1].rstrip("/")}"', page)
        title = settings().title
        edition = f" {language(words).name}" if named else ""
        told = {
            "title": title,
            "edition": edition,
            "origin": origin,
            "rows": str(settings().guesses),
            "worker": "/sw.js",
            "locales": " ".join(locales()),
            "alphabet": json.dumps(alphabet_of(language(words)), ensure_ascii=False),
            **offer(),
        }
        data = "".join(f' data-{name}="{html.escape(value)}"' for name, value in told.items())
        root = f'<html lang="{locale}" dir="{direction(locale)}"{data}>'
        head = (
            preview_tags(path, title + edition, origin, locale)
            + alternate_links(path, origin)
            + self._text.carried(route, locale)
        )
        page = page.replace(ORIGIN_MARK, html.escape(origin))
        page = _ROOT.sub(lambda _: root, page.replace(TITLE_MARK, html.escape(title)), count=1)
        page = page.replace("</head>", f"{head}</head>", 1)
        return page.encode(), gzip.compress(page.encode()), _policy(page, origin)


def _policy(page: str, origin: str) -> str:
    hashes = (
        f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"
        for script in _INLINE_SCRIPT.findall(page)
    )
    directives = (
        "default-src 'none'",
        f"script-src 'self' {' '.join(hashes)}",
        "style-src 'self'",
        "style-src-attr 'unsafe-inline'",  # React renders the board's size as a style attribute
        "img-src 'self' data:",
        # Older Safari doesn't count the site's own socket as 'self'.
        f"connect-src 'self' {origin.replace('http', 'ws', 1)}".strip(),
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    )
    return "; ".join(directives)
