"""The components' JavaScript and CSS."""

import filecmp
import shutil
from pathlib import Path

import reflex as rx

WEB = Path(__file__).parent


def _share(file: Path) -> str:
    """Put the file among the app's assets, and return the path that imports it."""
    try:
        return rx.asset(file.name, shared=True).importable_path
    except OSError:  # that makes a symbolic link, which an ordinary user of Windows can't
        asset = Path("external", *__name__.split("."), file.name)
        copy = "assets" / asset
        if not (copy.exists() and filecmp.cmp(file, copy, shallow=False)):
            shutil.copyfile(file, copy)
        return f"$/public/{asset.as_posix()}"


# The files import one another, so all are linked into the app. Only those in use are bundled.
MODULES = {
    file.name: _share(file)
    for file in sorted(WEB.iterdir())
    if file.suffix in (".js", ".jsx", ".css")
}
