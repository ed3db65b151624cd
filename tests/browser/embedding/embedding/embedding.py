"""Somebody else's Reflex app, with Reflex's defaults."""

import os

import reflex as rx

from wordle_app import GameResult, wordle_game
from wordle_app.words import HttpDictionary, LexiconDictionary


class Scores(rx.State):
    log: list[str] = rx.field(default_factory=list)
    shown: bool = True
    name: str = "Ann"
    _asked: int = 0

    @rx.event
    def finished(self, result: GameResult):
        self.log.append(f"{result.won} {result.guess_count}")

    @rx.event
    def save(self, name: str, won: bool):
        self.log.append(f"{name} {won}")

    @rx.event
    def named(self, name: str, result: GameResult):
        self.log.append(f"{name} {result.answer}")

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


def second_time_lucky(scores: Scores):
    scores._asked += 1
    return "sueño" if scores._asked > 1 else "R2D2"


def driven():
    handlers = [
        Scores.named("partial"),
        lambda result: Scores.save(Scores.name, result.won),
        lambda result: Scores.named(f"{Scores.name}!", result),
        rx.cond(Scores.shown, Scores.save("shown", True), Scores.save("hidden", False)),
    ]
    game = wordle_game(
        second_time_lucky,
        on_game_end=handlers,
        language="es",
        locale="en",
        messages={"Try again": "Once more"},
        id="mine",
        class_name="framed",
        margin_top="17px",
    )
    return rx.el.main(game, rx.el.p(Scores.log.join(";"), id="log"), font_family="monospace")


app = rx.App()
app.add_page(pair, route="/")
app.add_page(remote)
app.add_page(driven)
