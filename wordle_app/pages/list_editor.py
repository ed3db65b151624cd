"""`/g/<id>/edit/<list>`, where the list may be "new". See `web/draft.js`."""

from typing import Any

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.actions import ActionForm, submit_button
from wordle_app.components.browser import stylesheet
from wordle_app.components.group.frame import group_page, of_words
from wordle_app.components.parts import alert, field, file_button, select, small_tile
from wordle_app.components.scripts import exported, hook, local
from wordle_app.components.text import t
from wordle_app.groups.drafts import Line
from wordle_app.groups.lists import NAME_LENGTH, TEXT_LENGTH
from wordle_app.rules.game import GUESS_LIMITS
from wordle_app.state.group import GroupState

draft = hook("draft.js", "useDraft")
_lines = draft["lines"].to(list[dict[str, Any]])
_EDITS = {"onChange": exported("draft.js", "edit")}


def list_editor() -> rx.Component:
    return group_page(
        stylesheet("lists"),
        rx.cond(GroupState.is_owner, editor(), rx.el.p(t("Only the group's owner can do that."))),
    )


@rx.memo
def editor() -> rx.Component:
    return rx.el.div(
        rx.el.h3(rx.cond(draft["published"], t("Edit the list"), t("New list"))),
        alert(draft["problem"].to(str)),
        rx.cond(draft["ready"], rx.fragment(_source(), rx.cond(_lines.length(), _publishing()))),
        class_name="stack editor",
        data_editor=hook("draft.js", "useEditor"),
    )


def _bound(name: str, of: ObjectVar[Any] = draft, value: str = "defaultValue") -> dict[str, Any]:
    return {"data-field": name, value: of[name]}


def _source() -> rx.Component:
    attributes = {"rows": 5, "spellCheck": "false", **_bound("typed")}
    return ActionForm.create(
        field(
            rx.cond(draft["published"], t("Add words"), t("Paste or type the words")),
            rx.el.textarea(name="words-text", dir="auto", custom_attrs=attributes),
        ),
        rx.el.p(
            t("Words of 3 to 12 letters. A table can also have columns for a meaning and a clue."),
            class_name="hint",
        ),
        rx.cond(draft["labels"].to(list).length() > 1, _columns()),
        rx.el.div(
            submit_button(t("Preview"), primary=_lines.length() == 0, data_action="preview"),
            file_button(),
            class_name="buttons",
        ),
        class_name="card stack",
        custom_attrs={"via": exported("draft.js", "preview"), **_EDITS},
    )


def _columns() -> rx.Component:
    def column(at: int, name: str, label: Any, without: Any) -> rx.Component:
        options = rx.foreach(
            draft["labels"].to(list[str]),
            lambda text, index: rx.el.option(index + 1, ": ", text, value=index + 1),
        )
        attributes = {
            "defaultValue": draft["columns"].to(list[int])[at],
            **local("onChange", rx.Var("event.target.form.requestSubmit()")),
        }
        none = rx.el.option(without, value="0")
        return field(label, rx.el.select(none, options, name=name, custom_attrs=attributes))

    # Translators: no column of a table
    none = t("No column")
    return rx.el.div(
        column(0, "words", t("Words"), t("Every column")),
        column(1, "meanings", t("Meanings"), none),
        column(2, "clues", t("Clues"), none),
        class_name="list-columns",
        key=draft["labels"].to_string() + draft["columns"].to_string(),
    )


def _publishing() -> rx.Component:
    name = rx.el.input(
        name="list-name",
        dir="auto",
        required=True,
        max_length=NAME_LENGTH,
        auto_complete="off",
        custom_attrs=_bound("name"),
    )
    rows = select({n: str(n) for n in GUESS_LIMITS}, name="rows", custom_attrs=_bound("rows"))
    dictionary = rx.el.input(
        type="checkbox", custom_attrs=_bound("dictionary", value="defaultChecked")
    )
    return ActionForm.create(
        rx.el.div(
            field(t("The list's name"), name), field(t("Guesses"), rows), class_name="inline-form"
        ),
        rx.el.label(dictionary, t("A guess must be a dictionary word"), class_name="choice"),
        rx.el.p(
            t("For words of 4 to 8 letters. You see the refused guesses as misspellings."),
            class_name="hint",
        ),
        rx.el.ul(
            rx.foreach(_lines.to(list[Line]), _line),
            class_name="draft",
            custom_attrs={"onKeyDown": exported("draft.js", "nextLine")},
        ),
        rx.el.div(
            submit_button(
                t("Publish {count} word", "Publish {count} words", count=draft["ticked"]),
                data_action="publish",
            ),
            class_name="buttons",
        ),
        class_name="stack publishing",
        custom_attrs={"via": exported("draft.js", "publish"), **_EDITS},
    )


def _line(line: ObjectVar[Line]) -> rx.Component:
    key = line.to(dict[str, str])["key"]

    def text(name: str, label: Any, spoken: Any) -> rx.Component:
        return rx.el.input(
            placeholder=label,
            aria_label=spoken,
            dir="auto",
            max_length=TEXT_LENGTH,
            custom_attrs=_bound(name, line),
        )

    word = line["text"]
    tiles = rx.foreach(line["tiles"].to(str).split(""), lambda letter: small_tile("typed", letter))
    playable = rx.fragment(
        rx.el.label(
            rx.el.input(
                type="checkbox",
                aria_label=word,
                custom_attrs=_bound("wanted", line, "defaultChecked"),
            ),
            rx.el.span(tiles, class_name="wordle-row", aria_hidden="true", **of_words),
            class_name="choice",
        ),
        text("meaning", t("Meaning"), t("Meaning of {word}", word=word)),
        text("clue", t("Clue"), t("Clue for {word}", word=word)),
    )
    return rx.el.li(
        rx.cond(line["tiles"], playable),
        rx.cond(line["remark"], rx.el.p(line["remark"], class_name="remark")),
        data_line=key,
        key=f"{key} {draft['version']}",
    )
