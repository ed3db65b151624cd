"""The State's side of a button or form that changes something. See `components/actions.py`."""

import inspect
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import reflex as rx
from reflex.event import Event

from wordle_app.messages import Message
from wordle_app.state.visitor import FAILURES, explain, visit_of

Work = Callable[..., Awaitable[Any]]

log = logging.getLogger(__name__)


def action(work: Work) -> Any:
    """Makes an event of `async def work(self, visit)`, or of `work(self, visit, form)`.

    `form` is a dict of whatever the browser sent. The work may return a `Message` to show, Reflex
    events, or a list of both. A `Refusal` or `StoreError` is shown as a failure.
    """
    return rx.event(_reporting(work))


def background_action(work: Work) -> Any:
    """An `action` that lets the tab's other events pass. It changes vars in `async with self`."""
    return rx.event(_reporting(work), background=True)


def _reporting(work: Work) -> Any:
    takes_form = len(inspect.signature(work).parameters) > 2

    async def handler(self: Any, browser: Any = None, form: Any = None, ticket: Any = None) -> Any:
        visit, failed = visit_of(self, browser), True
        arguments = [form if type(form) is dict else {}] if takes_form else []
        try:
            result, failed = await work(self, visit, *arguments), False
        except FAILURES as failure:
            result = explain(failure)
        except Exception:  # the button would otherwise stay pending
            log.exception("%s failed", work.__qualname__)
            result = Message("Something went wrong. Try again.")
        results = result if isinstance(result, list) else [result]
        text = " ".join(visit.say(each) for each in results if isinstance(each, Message))
        events = [each for each in results if each is not None and not isinstance(each, Message)]
        outcome = {"ticket": ticket if type(ticket) is int else 0, "text": text, "failed": failed}
        return [Event(name="_outcome", payload=outcome), *events]

    # Not `functools.wraps`: Reflex must see the handler's own arguments.
    for name in ("__module__", "__name__", "__qualname__", "__doc__"):
        setattr(handler, name, getattr(work, name))
    return handler
