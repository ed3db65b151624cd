"""A pytest plugin that leaves out every test that starts a browser, a server or another program.

It follows the names that a test and its fixtures use, so no test has to be marked or listed.
"""

import inspect
import subprocess
from collections.abc import Iterator
from types import CodeType

import pytest


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Function]) -> None:
    slow = {item for item in items if is_slow(item)}
    config.hook.pytest_deselected(items=list(slow))
    items[:] = [item for item in items if item not in slow]


def is_slow(item: pytest.Function) -> bool:
    if hasattr(item, "callspec") and "postgresql" in item.callspec.id.split("-"):
        return True
    fixtures = [found[-1].func for found in item._fixtureinfo.name2fixturedefs.values()]
    return reaches_slow([item.function, *fixtures])


def reaches_slow(pending: list[object]) -> bool:
    from tests.support.browser import chromium
    from tests.support.daemons import Daemon
    from tests.support.server import Server

    seen = set()
    while pending:
        value = pending.pop()
        is_service = inspect.isclass(value) and issubclass(value, Server | Daemon)
        if is_service or value is chromium or value is subprocess:
            return True
        function = inspect.unwrap(value) if callable(value) else None
        ours = inspect.isfunction(function) and function.__module__.startswith("tests.")
        if ours and function not in seen:
            seen.add(function)
            pending += map(function.__globals__.get, _names(function.__code__))
    return False


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
