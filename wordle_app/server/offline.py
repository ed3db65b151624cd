"""What lets the site open with no network: its service worker, and the words for practice."""

import gzip
import hashlib
import json
import subprocess
from functools import lru_cache
from pathlib import Path
from typing import Any

from reflex.plugins import Plugin
from reflex.utils.prerequisites import get_web_dir
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from wordle_app.modes import offline
from wordle_app.server.runtime import find_bun
from wordle_app.settings import settings

_WORKBOX = [f"workbox-{name}@7.4.1" for name in ("core", "precaching", "routing", "strategies")]
_SOURCE = Path(__file__).with_name("service-worker.js")


class ServiceWorker(Plugin):
    """Writes `/sw.js`, if `wanted`. Every build names Workbox, so that one lock file serves all."""

    def __init__(self, *, wanted: bool) -> None:
        self._wanted = wanted

    def get_frontend_development_dependencies(self, **context: Any) -> list[str]:
        return _WORKBOX

    def post_build(self, **context: Any) -> None:
        if not self._wanted:
            return
        site: Path = context["static_dir"].resolve()
        files = sorted(f"/assets/{file.name}" for file in (site / "assets").glob("*.*s"))
        values = {"FILES": files, "process.env.NODE_ENV": "production"}
        source = get_web_dir() / _SOURCE.name  # beside node_modules
        source.write_text(_SOURCE.read_text("utf-8"), "utf-8")
        defined = (f"--define={name}={json.dumps(value)}" for name, value in values.items())
        options = ("--minify", "--format=iife", f"--outfile={site / 'sw.js'}", *defined)
        subprocess.run([find_bun(), "build", source, *options], check=True)


async def words_response(request: Request) -> Response:
    """For `/offline/<language>.json`."""
    code = Path(request.scope["path"]).stem
    if code not in settings().languages:
        return PlainTextResponse("Not found", 404)
    body, tag = await run_in_threadpool(_zipped_words, code)
    headers = {"ETag": tag, "Cache-Control": "public, max-age=86400", "Vary": "Accept-Encoding"}
    if request.headers.get("if-none-match", "").removeprefix("W/") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
    else:
        body = await run_in_threadpool(gzip.decompress, body)
    return Response(body, headers=headers, media_type="application/json")


@lru_cache(maxsize=32)
def _zipped_words(code: str) -> tuple[bytes, str]:
    text = json.dumps(offline.words(code), ensure_ascii=False).encode()
    return gzip.compress(text, 6), f'"{hashlib.sha256(text).hexdigest()[:16]}"'
