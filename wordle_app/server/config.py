"""The site's Reflex configuration."""

import json
import os
import re
import sys
from pathlib import Path
from typing import Any

import click
import reflex as rx
from reflex.plugins import Plugin, SitemapPlugin
from reflex.utils import exec as reflex_exec
from reflex_base.constants import Bun, Templates

from wordle_app.server.checks import check_services
from wordle_app.server.offline import ServiceWorker
from wordle_app.server.runtime import find_bun
from wordle_app.server.slimming import Slimming
from wordle_app.server.text import TextFiles
from wordle_app.settings import SettingError, settings
from wordle_app.store.sqlite import sqlite_file


class Manifest(Plugin):
    """Writes the web manifest, which carries the game's name."""

    def get_static_assets(self, **context: Any) -> list[tuple[Path, str]]:
        icons = [
            {"src": f"/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", **purpose}
            for size, purpose in ((192, {}), (512, {"purpose": "any maskable"}))
        ]
        manifest = {
            "name": settings().title,
            "short_name": settings().title,
            "start_url": "/",
            "display": "standalone",
            "background_color": "#141517",
            "theme_color": "#141517",
            "icons": icons,
        }
        return [(Path("public/manifest.webmanifest"), json.dumps(manifest))]


class SameOrigin(Plugin):
    """Has the page connect to the address it came from, so that one build serves any port."""

    def pre_compile(self, **context: Any) -> None:
        context["add_modify_task"]("utils/state.js", self._rewrite)

    @staticmethod
    def _rewrite(_: str) -> str:
        # From Reflex's own copy, since the one in `.web` holds the edits of an earlier build.
        source = (Templates.Dirs.WEB_TEMPLATE / "utils/state.js").read_text("utf-8")
        edits = {
            "const EVENTURL = env.EVENT;": "const EVENTURL = `${globalThis.origin}/_event`;",
            "const SAME_DOMAIN_HOSTNAMES = [": "const SAME_DOMAIN_HOSTNAMES = [] || [",
        }
        for old, new in edits.items():
            if old not in source:
                raise RuntimeError(f"This release of Reflex has no `{old}` to rewrite")
            source = source.replace(old, new)
        return source


def site_config(*, same_origin: bool = False) -> rx.Config:
    _check_settings()
    os.environ.setdefault("REFLEX_CHECK_LATEST_VERSION", "0")
    os.environ.setdefault(
        "REFLEX_SOCKET_MAX_HTTP_BUFFER_SIZE", str(settings().limits.message_bytes)
    )
    os.environ.setdefault("REFLEX_SOCKET_TIMEOUT", "20")
    builds = os.environ.get("REFLEX_BACKEND_ONLY", "").lower() not in ("1", "true")
    config = rx.Config(
        app_name="wordle_app",
        plugins=[
            Manifest(),
            TextFiles(marked=same_origin),
            ServiceWorker(wanted=same_origin),
            *([SameOrigin(), Slimming()] if same_origin else []),
        ],
        disable_plugins=[SitemapPlugin],
        telemetry_enabled=False,
        show_built_with_reflex=False,
        react_strict_mode=False,
        frontend_compression_formats=["brotli", "gzip"],
        frontend_lazy_bundled_libraries=True,
        state_manager_mode=rx.constants.StateManagerMode.MEMORY,
        trusted_proxy_hops=settings().proxy_hops,
        # Turns Socket.IO's own check off; `guards.SiteGuard` does it, knowing the public URL.
        cors_allowed_origins=(),
        bun_path=find_bun() if builds else Path(Bun.DEFAULT_PATH),
    )
    # Tab state is only a cache and a socket stays on one worker, so a typed letter needn't
    # cost a trip to Redis, nor fail with it. Redis carries race updates alone.
    config.redis_url = None
    return config


def _check_settings() -> None:
    """Reflex's commands load this first, and would show a wrong setting as a traceback."""
    command = click.get_current_context(silent=True)
    try:
        settings()
        if command and command.info_name == "run":  # an export needs no database
            check_services()
            _reload_ignores_database()
    except SettingError as error:
        sys.exit(f"Error: {error}")


def _reload_ignores_database() -> None:
    """With the database inside the project, `reflex run` would restart at every guess."""
    if file := sqlite_file(settings().database_url):
        reflex_exec.HOTRELOAD_IGNORE_PATTERNS += (
            rf"^{re.escape(file.name)}(-wal|-shm|-journal)?$",
        )
