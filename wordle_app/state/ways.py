"""A `Way`, as a page needs it."""

from dataclasses import replace
from typing import TypedDict

from wordle_app.modes.deal import Way
from wordle_app.players.visit import Visit


class ShownWay(TypedDict):
    label: str
    """Empty if there is no way."""
    path: str
    leads: bool
    early: bool
    until_midnight: bool


def no_way() -> ShownWay:
    return ShownWay(label="", path="", leads=False, early=False, until_midnight=False)


def shown_way(way: Way | None, visit: Visit) -> ShownWay:
    if way is None:
        return no_way()
    return ShownWay(
        label=visit.say(way.label),
        path=route_to(way.path, visit),
        leads=way.leads,
        early=way.early,
        until_midnight=way.until_midnight,
    )


def route_to(path: str, visit: Visit) -> str:
    """An address for the page's router, which adds the page's own language by itself."""
    target = replace(visit, path=path)
    if not path or target.language == visit.language:
        return path and target.route
    return f"/{target.language}{target.route}".rstrip("/")  # even English must then be named
