"""The Reflex app, less its routes."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from wordle_app.components.browser import ORIGIN, ROWS, TITLE, from_page
from wordle_app.components.languages import Languages
from wordle_app.components.text import t
from wordle_app.components.web import WEB
from wordle_app.messages import Message
from wordle_app.messages.catalogue import locales
from wordle_app.server.backend import secret_script
from wordle_app.server.cloud import fit_reflex_cloud
from wordle_app.server.events import guard_events
from wordle_app.server.guards import SiteGuard
from wordle_app.server.lifespan import health, run_services
from wordle_app.server.locales import offer
from wordle_app.server.logs import log_browser_error, log_handler_error
from wordle_app.server.player_routes import player_routes
from wordle_app.server.previews import PREVIEWS


def create_app() -> rx.App:
    host_settings: dict[str, Any] = {
        "data-title": TITLE,
        "data-origin": ORIGIN,
        "data-rows": ROWS,
        "data-locales": " ".join(locales()),
        **{f"data-{name}": from_page(name, value) for name, value in offer().items()},
    }
    app = rx.App(
        stylesheets=["/styles/site.css"],
        reset_style=False,
        toaster=None,
        app_wraps={(1, "Languages"): lambda _: Languages.create()},
        html_lang="en",
        html_custom_attrs=host_settings,
        head_components=_head(),
        backend_exception_handler=log_handler_error,
        frontend_exception_handler=log_browser_error,
        api_transformer=[health, player_routes, SiteGuard],
    )
    guard_events(app)
    fit_reflex_cloud(app)
    app.register_lifespan_task(run_services)
    return app


def add_page(
    app: rx.App, page: Callable[[], rx.Component], route: str, name: Message | None, about: Message
) -> None:
    """The page is also at `/<language><route>`. Without a `name`, its title is the site's."""
    site = TITLE + from_page("edition", "")
    title, description = f"{t(name.text)} · {site}" if name else site, t(about.text)
    PREVIEWS[route] = (name, about)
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
    source = "".join((WEB / name).read_text("utf-8") for name in ("prepaint.js", "locale.js"))
    lines = (line.strip() for line in (source + secret_script()).splitlines())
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
