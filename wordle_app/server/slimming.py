"""Making the site's pages lighter than Reflex would."""

from pathlib import Path
from typing import Any

from reflex.plugins import Plugin


def _idle(*functions: str) -> str:
    return "".join(f"export function {name}() {{}}" for name in functions)


# What is left out, by the name that it is imported by, and the code that takes its place.
_STAND_INS = {
    # Style props, which the content security policy blocks anyway, and the merging of them.
    "@emotion/react": 'export { createElement as jsx } from "react";',
    "mergician": "export const mergician = (first, second) => ({ ...first, ...second });",
    # `rx.Cookie` and `rx.upload`.
    "universal-cookie": "export default class {}",
    "$/utils/helpers/upload": "export function uploadFiles() {}",
    # Socket.IO's transports other than the WebSocket, which is the only one that Reflex asks for.
    "./polling-xhr.node.js": "export const XHR = null;",
    "./transports/polling-xhr.js": "export const XHR = null;",
    "./webtransport.js": "export const WT = null;",
    # React Router's tracing, and its asking a server of its own for routes.
    "./instrumentation.js": _idle(
        "consumeInstrumentationClientResultMetaReceiver",
        "getRouteInstrumentationUpdates",
        "instrumentClientSideRouter",
    ),
    "./fog-of-war.js": _idle("getPartialManifest", "isFogOfWarEnabled"),
    "./lib/dom/ssr/fog-of-war.js": _idle(
        "getPatchRoutesOnNavigationFunction", "useFogOFWarDiscovery"
    ),
}
# Files that are always loaded together compress better as one, and cost one request.
_CHUNKS = r"""
{ name: "libraries", test: /node_modules.(react|scheduler|@?socket|engine)|env\.json|stand-ins/ },
{ name: "site", test: /\.jsx?$/, minShareCount: 12 },
{ name: "game", test: /components.(board|keyboard|hosted)\.jsx/ },
"""


class Slimming(Plugin):
    def get_static_assets(self, **context: Any) -> list[tuple[Path, str]]:
        return [(Path(_file(name)), code) for name, code in _STAND_INS.items()]

    def pre_compile(self, **context: Any) -> None:
        context["add_modify_task"]("vite.config.js", self._rewrite)

    @staticmethod
    def _rewrite(config: str) -> str:
        aliases = "".join(
            f'{{ find: "{name}", replacement: `${{process.cwd()}}/{_file(name)}` }},'
            for name in _STAND_INS
        )
        edits = {
            "alias: [": f"alias: [{aliases}",
            "groups: [": f"groups: [{_CHUNKS}",
        }
        for old, new in edits.items():
            if old not in config:
                raise RuntimeError(f"This release of Reflex has no `{old}` to rewrite")
            config = config.replace(old, new)
        return config


def _file(name: str) -> str:
    return f"utils/stand-ins/{''.join(filter(str.isalpha, name))}.js"
