"""The components' JavaScript and CSS."""

import filecmp
import shutil
from pathlib import Path

from reflex.assets import _link_shared_asset
from reflex_base.environment import environment

WEB = Path(__file__).parent


def _share(file: Path) -> str:
    """Put the file among the app's assets, and return the path that imports it.

    `rx.asset` does the same, but inspects the whole stack for each file, which takes seconds.
    """
    asset = Path("external", *__name__.split("."), file.name)
    if not environment.REFLEX_BACKEND_ONLY.get():
        _place(file, Path.cwd() / "assets" / asset)
    return f"$/public/{asset.as_posix()}"


def _place(file: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        _link_shared_asset(target, file)
    except OSError:  # that makes a symbolic link, which an ordinary user of Windows can't
        if not (target.exists() and filecmp.cmp(file, target, shallow=False)):
            shutil.copyfile(file, target)


# The files import one another, so all are linked into the app. Only those in use are bundled.
MODULES = {
    file.name: _share(file)
    for file in sorted(WEB.iterdir())
    if file.suffix in (".js", ".jsx", ".css")
}
