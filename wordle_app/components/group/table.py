"""A day's table: every member's game, side by side."""

from typing import Any

import reflex as rx
from reflex.vars import ArrayVar, ObjectVar, StringVar

from wordle_app.components.parts import icon_button, link_button, small_tile
from wordle_app.components.scripts import call, hook, local
from wordle_app.components.text import t
from wordle_app.groups.view import Line
from wordle_app.rules import Mark, Status
from wordle_app.rules.days import FIRST_DAY
from wordle_app.state.group import GroupState

look = hook("group.js", "useLook")

_STATES = rx.Var.create({mark.value[0]: mark.value for mark in Mark}).to(dict[str, str])


def looks(event: str, **changes: Any) -> dict[str, rx.Var[Any]]:
    """Attributes for a control that changes which table is on show."""
    return local(event, call("group.js", "setLook", changes))


def points(count: Any) -> rx.Var[str]:
    return t("{count} point", "{count} points", count=count)


@rx.memo
def day_table() -> rx.Component:
    total = GroupState.order.length()
    return rx.el.section(
        _days(),
        rx.cond(
            GroupState.play_path,
            link_button(t("Play today's puzzle"), GroupState.play_path, primary=True),
        ),
        rx.el.ul(rx.foreach(GroupState.order, _seat), class_name="seats"),
        rx.el.p(
            rx.cond(
                total > 1,
                t("{played} of {total} have played", played=GroupState.played, total=total),
                "",
            ),
            role="status",
            class_name="hint",
        ),
        rx.cond(
            (GroupState.play_path != "") & (GroupState.played > 0),
            rx.el.p(t("Letters show once you have finished."), class_name="hint"),
        ),
        class_name="stack day",
    )


def _days() -> rx.Component:
    back, first = look["back"].to(int), GroupState.day == str(FIRST_DAY)
    earlier = looks("onClick", back=rx.cond(first, back, back + 1))
    return rx.el.div(
        icon_button("previous", t("Previous day"), aria_disabled=first, custom_attrs=earlier),
        rx.el.h3(call("group.js", "dayName", GroupState.day).to(str)),
        icon_button(
            "next",
            t("Next day"),
            aria_disabled=back == 0,
            custom_attrs=looks("onClick", back=back - 1),
        ),
        class_name="days",
    )


def _seat(id_: rx.Var[int]) -> rx.Component:
    line = (GroupState.newer[id_] | GroupState.lines[id_]).to(Line)
    return game_card(line=line, own=id_ == GroupState.member, key=id_)


@rx.memo
def game_card(line: rx.Var[Line], own: rx.Var[bool]) -> rx.Component:
    game: ObjectVar[Line] = line.to(Line)
    status = game["status"]
    over = (status == Status.WON.value) | (status == Status.LOST.value)
    words, turns = game["words"].to(list[str]), game["solved"].to(list[int])
    outcome = rx.match(
        status,
        (Status.WON.value, t("Solved in {count}", count=game["guesses"])),
        (Status.LOST.value, t("Not solved")),
        (Status.PLAYING.value, t("Still playing")),
        # Translators: of somebody who hasn't played yet
        t("Not yet"),
    )
    return rx.el.li(
        rx.el.b(rx.el.bdi(game["name"])),
        rx.el.div(
            rx.foreach(game["marks"].to(list[str]), lambda marks, row: _row(marks, words[row])),
            rx.cond(turns.length() > 0, _boards(turns, words, lost=status == Status.LOST.value)),
            class_name="small-board",
            dir=GroupState.direction,
            lang=GroupState.language,
            custom_attrs={"translate": "no"},
        ),
        rx.el.p(outcome),
        rx.cond(
            over & GroupState.sees_others,
            rx.el.p(
                rx.cond(game["points"], points(game["points"]), t("No points")), class_name="hint"
            ),
        ),
        data_member="",
        data_status=status,
        data_own=own,
    )


def _row(marks: StringVar[str], word: StringVar[str]) -> rx.Component:
    letters = (word | "").to(str).split("")
    correct, present = (
        marks.split(mark.value[0]).length() - 1 for mark in (Mark.CORRECT, Mark.PRESENT)
    )
    counts = t("{correct} correct, {present} present", correct=correct, present=present)
    return rx.el.div(
        rx.foreach(marks.split(""), lambda mark, at: small_tile(_STATES[mark], letters[at])),
        class_name="wordle-row",
        role="img",
        aria_label=rx.cond(word, f"{word}: {counts}", counts),
    )


def _boards(
    turns: ArrayVar[list[int]], words: ArrayVar[list[str]], lost: rx.Var[bool]
) -> rx.Component:
    """A tile for each board, with the guess that solved it."""
    unsolved = rx.cond(lost, Mark.ABSENT.value, "empty")
    solved = turns.filter(lambda turn: turn > 0).length()
    return rx.fragment(
        rx.el.div(
            rx.foreach(
                turns,
                lambda turn: small_tile(
                    rx.cond(turn, Mark.CORRECT.value, unsolved), rx.cond(turn, turn, "")
                ),
            ),
            class_name="solved",
            role="img",
            aria_label=t("{solved} of {total} boards solved", solved=solved, total=turns.length()),
        ),
        rx.el.p(words.join(" "), class_name="words"),
    )
