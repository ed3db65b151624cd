"""The Reflex app, less its routes."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from wordle_app.components.browser import ORIGIN, TITLE
from wordle_app.components.web import WEB
from wordle_app.server.events import guard_events
from wordle_app.server.guards import SiteGuard
from wordle_app.server.lifespan import health, run_services
from wordle_app.server.logs import log_browser_error, log_handler_error
from wordle_app.server.previews import PREVIEWS


def create_app() -> rx.App:
    host_settings: dict[str, Any] = {"data-title": TITLE, "data-origin": ORIGIN}
    app = rx.App(
        stylesheets=["/styles/site.css"],
        reset_style=False,
        toaster=None,
        app_wraps={},
        html_lang="en",
        html_custom_attrs=host_settings,
        head_components=_head(),
        backend_exception_handler=log_handler_error,
        frontend_exception_handler=log_browser_error,
        api_transformer=[health, SiteGuard],
    )
    guard_events(app)
    app.register_lifespan_task(run_services)
    return app


def add_page(
    app: rx.App, page: Callable[[], rx.Component], route: str, name: str, description: str
) -> None:
    title = f"{name} · {TITLE}" if name else TITLE
    PREVIEWS[route] = (name, description)
    app.add_page(
        page,
        route=route,
        title=rx.Var.create(title),
        description=description,
        image=f"{ORIGIN}/preview.png",
        meta=[
            {"property": "og:title", "content": title},
            {"property": "og:description", "content": description},
            {"property": "og:type", "content": "website"},
            {"name": "twitter:card", "content": "summary_large_image"},
        ],
    )


def _head() -> list[rx.Component]:
    lines = (line.strip() for line in (WEB / "prepaint.js").read_text().splitlines())
    script = "\n".join(line for line in lines if line and not line.startswith("//"))
    return [
        rx.el.script(script),
        rx.el.meta(
            name="viewport", content="width=device-width, initial-scale=1, viewport-fit=cover"
        ),
        rx.el.link(rel="icon", href="/icon.svg", type="image/svg+xml"),
        rx.el.link(rel="apple-touch-icon", href="/icon-192.png"),
        rx.el.link(rel="manifest", href="/manifest.webmanifest"),
    ]
