"""Room for what Reflex Cloud puts on a page: its badge, and its notice that an app is paused."""

from typing import Any

import reflex as rx
from reflex.utils.exec import get_compile_context
from reflex_base.constants import CompileContext
from reflex_components_core.core.banner import BackendDisabled
from reflex_components_core.el.elements.metadata import Link


def is_deploying() -> bool:
    return get_compile_context() is CompileContext.DEPLOY


def fit_reflex_cloud(app: rx.App) -> None:
    if is_deploying():
        app.app_wraps[5, "Paused"] = lambda _: rx.fragment(_paused())
    if is_deploying() or rx.config.get_config().show_built_with_reflex:
        app.stylesheets.append("/styles/cloud.css")


class _Notice(BackendDisabled):
    def add_imports(self) -> rx.ImportDict:
        return {"react": ["useEffect", "useState"]}  # Reflex leaves these to its other overlays


@rx.memo
def _paused() -> rx.Component:
    return _without_links(_Notice.create())


def _without_links(component: Any) -> Any:
    """They would fetch a font from a third party."""
    kept = (child for child in component.children if not isinstance(child, Link))
    component.children = [_without_links(child) for child in kept]
    return component
