"""What other features add to a group's page, below its table."""

from collections.abc import Callable

import reflex as rx

PANELS: tuple[Callable[[], rx.Component], ...] = ()
