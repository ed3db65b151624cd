"""The form that reads a record, shows what it understood, and then saves it."""

import reflex as rx

from wordle_app.components.actions import ActionForm, submit_button
from wordle_app.components.game import button
from wordle_app.components.parts import field, file_button
from wordle_app.components.scripts import call, exported, hook, local
from wordle_app.components.text import number, t
from wordle_app.players.record_input import FIELDS, ROWS

preview = hook("data.js", "usePreview")
names, lines = (preview[part].to(list[str]) for part in ("names", "lines"))
numbers = preview["numbers"].to(list[int])
_choosing = names.length() > 0
_understood = numbers.length() + lines.length() > 0

REVEALED = {"ref": exported("data.js", "reveal")}
UNFOLDS = {"onToggle": exported("data.js", "unfolded")}


@rx.memo
def import_form() -> rx.Component:
    cancel = button(
        t("Cancel"), custom_attrs=local("onClick", call("data.js", "cancel", rx.Var("event")))
    )
    return ActionForm.create(
        rx.el.div(_pasted(), _typed(), class_name="stack", hidden=_choosing | _understood),
        rx.el.div(
            rx.cond(_choosing, _names()),
            rx.cond(_understood, _preview()),
            role="status",
            class_name="stack",
        ),
        rx.el.div(
            submit_button(
                rx.cond(_understood, t("Save"), t("Import")),
                primary=_understood,
                data_action="import",
            ),
            rx.cond(_choosing | _understood, cancel),
            file_button(hidden=_choosing | _understood),
            class_name="buttons",
        ),
        class_name="stack import",
        custom_attrs={"via": exported("data.js", "sendImport")},
    )


def _labels() -> list[rx.Var[str] | str]:
    rows = (str(row) for row in range(1, ROWS + 1))
    return [t("Played"), t("Win %"), t("Current streak"), t("Best streak"), *rows]


def _pasted() -> rx.Component:
    box = rx.el.textarea(
        name="import",
        rows=2,
        dir="auto",
        placeholder="Wordle 1,234 4/6",
        custom_attrs={"spellCheck": "false"},
    )
    return field(t("Paste results or statistics from Wordle"), box)


def _typed() -> rx.Component:
    boxes = [
        field(
            label, rx.el.input(name=name, input_mode="numeric", max_length=9, auto_complete="off")
        )
        for name, label in zip(FIELDS, _labels(), strict=True)
    ]
    return rx.el.details(
        rx.el.summary(t("Or type your statistics")),
        rx.el.div(*boxes[:-ROWS], class_name="numbers"),
        rx.el.fieldset(
            rx.el.legend(t("Guess distribution")), rx.el.div(*boxes[-ROWS:], class_name="numbers")
        ),
        custom_attrs=UNFOLDS,
    )


def _names() -> rx.Component:
    options = rx.foreach(names, lambda name: rx.el.option(name | "?", value=name))
    return field(t("Which one is you?"), rx.el.select(options, name="name", custom_attrs=REVEALED))


def _preview() -> rx.Component:
    figures = [
        rx.el.div(rx.el.dt(label), rx.el.dd(number(numbers[at])))
        for at, label in enumerate(_labels())
    ]
    record = rx.fragment(
        rx.el.dl(*figures[:-ROWS], class_name="numbers"),
        rx.el.p(t("Guess distribution"), class_name="hint"),
        rx.el.dl(*figures[-ROWS:], class_name="numbers"),
    )
    return rx.el.div(
        rx.cond(numbers.length(), record),
        rx.foreach(lines, rx.el.p),
        class_name="stack",
        data_import_preview="",
        custom_attrs=REVEALED,
    )
