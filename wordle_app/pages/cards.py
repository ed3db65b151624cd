"""`/g/<id>/cards`: a card for each pupil, to print and cut out."""

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.game import button
from wordle_app.components.group.frame import group_page
from wordle_app.components.group.invitation import in_halves
from wordle_app.components.scripts import local
from wordle_app.components.text import t
from wordle_app.groups.pupils import CARD_LENGTH
from wordle_app.state.group import Card, GroupState


def cards() -> rx.Component:
    return group_page(
        rx.el.div(
            button(
                t("Print the cards"),
                primary=True,
                custom_attrs=local("onClick", rx.Var("window.print()")),
            ),
            rx.el.p(t("Whoever has a card can play as that pupil."), class_name="hint"),
            class_name="buttons",
        ),
        rx.el.ul(rx.foreach(GroupState.cards, _card), class_name="cards"),
        look={"tab": "cards"},
    )


def _card(card: ObjectVar[Card]) -> rx.Component:
    # Isolated, or in a right-to-left sentence a numeric address would come after its path.
    host = GroupState.site.split("//")[1]
    address = f"\N{LEFT-TO-RIGHT ISOLATE}{host}/groups\N{POP DIRECTIONAL ISOLATE}"
    return rx.el.li(
        rx.el.div(
            rx.el.b(rx.el.bdi(card["name"])),
            rx.el.p(rx.el.bdi(GroupState.name), class_name="hint"),
            in_halves(card["code"], CARD_LENGTH // 2),
            rx.el.p(t("Type the code at {address}", address=address), class_name="hint"),
        ),
        rx.el.img(src=card["qr_code"], alt=""),
        data_card=card["code"],
    )
