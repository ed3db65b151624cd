"""Turns what a host gave as `on_guess` or `on_game_end` into events to send.

They are made on the server, where the values can be trusted. Only an event that also holds one of
the page's Vars goes by way of the browser, which alone can work a Var out.
"""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import reflex as rx
from reflex.event import EventChain, EventSpec
from reflex.utils.format import format_event, format_state_name, json_dumps

from wordle_app.rules import GameResult

Offer = Callable[[int], Sequence[Any]]
"""The arguments for a callback that takes this many."""

_Parameter = inspect.Parameter


def is_callback(given: object) -> bool:
    if isinstance(given, list | tuple):
        return all(map(is_callback, given))
    return given is None or callable(given) or isinstance(given, EventSpec | EventChain | rx.Var)


async def events_of(state: rx.State, callback: Any, offer: Offer) -> list[EventSpec]:
    return [
        event if _is_settled(event) else await _through_the_page(state, event)
        for event in _called(callback, offer)
    ]


def _called(callback: Any, offer: Offer) -> Iterator[Any]:
    match callback:
        case None:
            return
        case list() | tuple():
            for each in callback:
                yield from _called(each, offer)
        case EventChain():
            yield from callback.events
        case rx.Var():
            yield callback
        case EventSpec():
            names = _unfilled(callback)
            filled = callback.handler(**dict(zip(names, offer(len(names)), strict=False)))
            yield callback.with_args(callback.args + filled.args)
        case rx.EventHandler():
            takes = len(inspect.signature(callback.fn).parameters) - bool(callback.state)
            yield callback(*offer(takes))
        case _:
            yield from _called(callback(*offer(len(inspect.signature(callback).parameters))), offer)


def _unfilled(event: EventSpec) -> list[str]:
    """The arguments that a handler called with only some is still waiting for."""
    if event.handler.state is None:  # such as `rx.redirect(...)`
        return []
    given = {str(name) for name, _ in event.args}
    _, *parameters = inspect.signature(event.handler.fn).parameters.values()
    return [each.name for each in parameters if each.name not in given and _is_wanted(each)]


def _is_wanted(parameter: _Parameter) -> bool:
    return parameter.default is _Parameter.empty or GameResult.__name__ in str(parameter.annotation)


def _is_settled(event: Any) -> bool:
    return isinstance(event, EventSpec) and all(_is_plain(value) for _, value in event.args)


def _is_plain(value: Any) -> bool:
    """Whether it is a Python value all the way down, and not an expression."""
    if isinstance(value, rx.Var):
        literal = isinstance(value, rx.vars.LiteralVar) and not value._get_all_var_data()
        return literal and _is_plain(value._decode())
    if isinstance(value, Mapping):
        return all(map(_is_plain, value.values()))
    return not isinstance(value, list | tuple) or all(map(_is_plain, value))


async def _through_the_page(state: rx.State, event: Any) -> EventSpec:
    """A script that works the event out, given the public vars of each State that it names."""
    source = format_event(event) if isinstance(event, EventSpec) else str(event)
    named = set(re.findall(r"\w+", source))
    scope = {
        name: (await state.get_state(each)).dict()[each.get_full_name()]
        for each in _states(rx.State)
        if (name := format_state_name(each.get_full_name())) in named
    }
    send = f"[{source}].flat().forEach((e) => typeof e === 'function' ? e() : addEvents([e]))"
    return rx.call_script(f"(({{{', '.join(scope)}}}) => {send})({json_dumps(scope)})")


def _states(root: type[Any]) -> Iterator[type[rx.State]]:
    yield root
    for substate in root.get_substates():
        yield from _states(substate)
