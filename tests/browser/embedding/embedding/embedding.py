"""Somebody else's Reflex app, with Reflex's defaults."""

import os

import reflex as rx

from wordle_app import GameResult, wordle_game
from wordle_app.words import HttpDictionary, LexiconDictionary


class Scores(rx.State):
    log: list[str] = rx.field(default_factory=list)
    shown: bool = True

    @rx.event
    def finished(self, result: GameResult):
        self.log.append(f"{result.won} {result.guess_count}")

    @rx.event
    def toggle(self):
        self.shown = not self.shown


def pair():
    return rx.el.main(
        rx.el.h1("Two games"),
        rx.el.input(aria_label="Comment"),
        rx.el.button("Toggle", on_click=Scores.toggle),
        rx.el.p(Scores.log.join(";"), id="log"),
        rx.el.div(rx.cond(Scores.shown, wordle_game("zqxjk", on_game_end=Scores.finished)), id="a"),
        rx.el.div(
            wordle_game("python", 2, on_game_end=Scores.finished, dictionary=LexiconDictionary()),
            id="b",
        ),
    )


def remote():
    return wordle_game("REACT", dictionary=HttpDictionary(os.environ["DICTIONARY_URL"], timeout=30))


app = rx.App()
app.add_page(pair, route="/")
app.add_page(remote)
