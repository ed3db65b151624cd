"""Several boards, in the place of a game's one."""

import reflex as rx
from reflex.event import passthrough_event_spec

from wordle_app.components.browser import path
from wordle_app.components.web import MODULES
from wordle_app.state.hosted import HostedState

count_in_address = rx.Var(
    f"(Number({path!s}.match(/^.boards.(2|4|8|16|32)(?!\\d)/)?.[1]) || 0)",
    _var_data=path._get_all_var_data(),
).to(int)


class Boards(rx.Component):
    library = MODULES["boards.jsx"]
    tag = "Boards"

    count: rx.Var[int]
    on_focus: rx.EventHandler[passthrough_event_spec(int)]


@rx.memo
def boards() -> rx.Component:
    return Boards.create(count=count_in_address, on_focus=HostedState.focus_board)
