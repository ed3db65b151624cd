"""Leaving out of the site's pages the parts of Reflex's runtime that they never use."""

from pathlib import Path
from typing import Any

from reflex.plugins import Plugin

_STAND_INS = {
    # Style props, which the content security policy blocks anyway.
    "@emotion/react": 'export { createElement as jsx } from "react";',
    # `rx.Cookie`.
    "universal-cookie": "export default class {}",
    # Deep merging, which only style props need.
    "mergician": "export const mergician = (first, second) => ({ ...first, ...second });",
}


class Slimming(Plugin):
    def get_static_assets(self, **context: Any) -> list[tuple[Path, str]]:
        return [(_file(package), code) for package, code in _STAND_INS.items()]

    def pre_compile(self, **context: Any) -> None:
        context["add_modify_task"]("vite.config.js", self._alias)

    @staticmethod
    def _alias(config: str) -> str:
        if "alias: [" not in config:
            raise RuntimeError("This release of Reflex has no list of aliases to add to")
        aliases = "".join(
            f'{{ find: "{name}", replacement: `${{process.cwd()}}/{_file(name).as_posix()}` }},'
            for name in _STAND_INS
        )
        return config.replace("alias: [", f"alias: [{aliases}")


def _file(package: str) -> Path:
    return Path("utils/stand-ins", f"{package.replace('/', '-')}.js")
