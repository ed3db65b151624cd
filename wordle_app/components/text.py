"""Messages that the browser puts into words. Their texts are literals."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import reflex as rx

from wordle_app.components.scripts import call
from wordle_app.components.web import MODULES, WEB
from wordle_app.messages import Translator
from wordle_app.messages.catalogue import direction
from wordle_app.messages.extraction import short_id, sources_in

_USED = re.compile(r'wordle_app\.components\.(\w+)|"(?:\./)?(\w+\.jsx?)"')


class Sentence(rx.Component):
    library = MODULES["text.js"]
    tag = "Sentence"

    message: rx.Var[str]
    values: rx.Var[dict[str, Any]]
    slots: rx.Var[list[str]]
    """The name of each child."""


class Worded(rx.Component):
    library = MODULES["text.js"]
    tag = "Worded"

    catalogue: rx.Var[dict[str, Any]]


def t(text: str, plural: str = "", /, **arguments: Any) -> rx.vars.StringVar[str]:
    """`t("{count} word", "{count} words", count=var)`."""
    return call("text.js", "t", short_id(text), *([arguments] if arguments else [])).to(str)


def sentence(text: str, plural: str = "", /, **arguments: Any) -> rx.Component:
    """Like `t`, but arguments may be components: `sentence("Next in {time}", time=clock())`."""
    parts = {name: each for name, each in arguments.items() if isinstance(each, rx.Component)}
    values = {name: each for name, each in arguments.items() if name not in parts}
    return Sentence.create(*parts.values(), message=short_id(text), values=values, slots=[*parts])


def number(value: rx.Var[Any]) -> rx.Var[str]:
    """A number that stands alone, and may reach the thousands."""
    return call("text.js", "localNumber", value).to(str)


def worded(words: Translator, game: rx.Component) -> rx.Component:
    """An embedded game with text of its own. It reaches each `t` that is inside an `rx.memo`."""
    text = {
        # A host's build leaves the scripts as they are, naming their messages in English.
        short_id(each.text) if file.suffix == ".py" else each.text: words.entry(
            each.text, each.plural
        )
        for file in _used_by(WEB.with_name("embedded.py"), set())
        for each in sources_in(file)
        if each.in_browser
    }
    catalogue = {"locale": words.locale, "direction": direction(words.locale), "text": text}
    return Worded.create(game, catalogue=catalogue)


def _used_by(file: Path, seen: set[Path]) -> Iterator[Path]:
    """The file, and the components and scripts that it uses in turn."""
    if file not in seen and file.is_file():
        seen.add(file)
        yield file
        for module, script in _USED.findall(file.read_text("utf-8")):
            yield from _used_by(WEB / script if script else WEB.with_name(f"{module}.py"), seen)
