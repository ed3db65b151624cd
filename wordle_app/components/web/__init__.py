"""The components' JavaScript and CSS."""

from pathlib import Path

import reflex as rx

WEB = Path(__file__).parent

# The files import one another, so all are linked into the app. Only those in use are bundled.
MODULES = {
    file.name: rx.asset(file.name, shared=True).importable_path
    for file in sorted(WEB.iterdir())
    if file.suffix in (".js", ".jsx", ".css")
}
