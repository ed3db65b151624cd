"""What other features add to a group's page, below its table."""

from collections.abc import Callable

import reflex as rx

from wordle_app.components.group.race import race_panel

PANELS: tuple[Callable[[], rx.Component], ...] = (race_panel,)
