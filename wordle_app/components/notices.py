"""The game's live region, and the summary of its clues."""

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.echo import has_several, is_over, shown
from wordle_app.components.text import sentence, t

CONNECTION_LOST = t("Connection lost. Reconnecting…")


@rx.memo
def notices(trouble: rx.Var[str]) -> rx.Component:
    notice = shown["notice"].to(dict)
    lasting = rx.cond(shown["offline"], CONNECTION_LOST, shown["refusal"] | trouble)
    # A notice's key makes a new element of it, which is announced even if its words are the same.
    return rx.el.div(
        rx.cond(
            notice["spoken"],
            rx.el.p(notice["spoken"], class_name="wordle-spoken", key=notice["id"]),
        ),
        rx.cond(shown["checking"], rx.el.p(t("Checking…"), class_name="wordle-checking")),
        rx.cond(is_over, _outcome()),
        rx.el.div(
            rx.cond(lasting, rx.el.p(lasting, class_name="wordle-toast")),
            rx.foreach(shown["asides"].to(list[dict[str, str]]), _aside),
            rx.cond(
                notice["text"], rx.el.p(notice["text"], class_name="wordle-toast", key=notice["id"])
            ),
            class_name="wordle-toasts",
        ),
        class_name="wordle-notices",
        aria_live="polite",
        data_notice="",
    )


@rx.memo
def clue_summary() -> rx.Component:
    return rx.el.p(
        t("Clues so far: {clues}", clues=shown["clues"] | t("No clues yet.")),
        class_name="wordle-clues",
        role="note",
        tab_index=0,
    )


def _aside(aside: ObjectVar[dict[str, str]]) -> rx.Component:
    text = rx.cond(
        aside["word"],
        t("{word} wasn't played. {reason}", word=aside["word"], reason=aside["reason"]),
        t("This game has no letter {letter}", letter=aside["foreign"]),
    )
    return rx.el.p(text, class_name="wordle-toast")


def _outcome() -> rx.Component:
    answer = rx.el.span(shown["answer"], data_answer="", custom_attrs={"translate": "no"})
    count = shown["guesses"].to(list).length()
    won = shown["status"] == "won"
    of_several = rx.cond(
        won, t("Congratulations! Every board in {count}.", count=count), t("Out of guesses.")
    )
    of_one = rx.cond(
        won,
        sentence("Congratulations! {word} in {count}.", word=answer, count=count),
        rx.cond(
            shown["answer"],
            sentence("The word was {word}.", word=answer),
            t("Out of guesses. Wait for the others."),
        ),
    )
    return rx.el.p(rx.cond(has_several, of_several, of_one), class_name="wordle-outcome")
