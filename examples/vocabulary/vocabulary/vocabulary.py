"""Spell the animal: each learner's own words, a Next button and saved results."""

from typing import Any

import reflex as rx

from vocabulary import cards
from wordle_app import GameResult, Puzzle, wordle_game


class Lesson(rx.State):
    learner: rx.Field[str] = rx.field("")
    clue: rx.Field[str] = rx.field("")
    results: rx.Field[list[str]] = rx.field(default_factory=list)
    done: rx.Field[bool] = rx.field(False)

    _card: int = 0

    @rx.event
    def begin(self, form: dict[str, Any]) -> None:
        if name := str(form.get("name", "")).strip()[:40]:
            cards.enrol(name)
            self.learner, self.results = name, cards.results(name)

    @rx.event
    def guessed(self, word: str) -> None:
        cards.add_guess(self.learner, self._card, word)

    @rx.event
    def finished(self, result: GameResult) -> None:
        cards.finish(self.learner, int(result.id), result.won)
        self.results, self.done = cards.results(self.learner), True


async def next_word(state: rx.State) -> Puzzle:
    """Runs on the server, so the word stays out of the browser."""
    lesson = await state.get_state(Lesson)
    card = cards.next_card(lesson.learner)
    lesson._card, lesson.clue, lesson.done = card["id"], card["clue"], False
    return Puzzle(card["word"], card["guesses"].split(), id=str(card["id"]))


def index() -> rx.Component:
    game = wordle_game(
        next_word,
        on_guess=Lesson.guessed,
        on_game_end=Lesson.finished,
        play_again=False,
        width="100%",
    )
    lesson = rx.vstack(
        rx.text(Lesson.clue),
        game,
        rx.button("Next", on_click=game.State.new_game, disabled=~Lesson.done),
        rx.el.ul(rx.foreach(Lesson.results, rx.el.li), aria_label="Results"),
        align="center",
    )
    sign_in = rx.form(
        rx.hstack(
            rx.input(name="name", placeholder="Your name", required=True),
            rx.button("Begin", disabled=rx.cond(rx.State.is_hydrated, False, True)),
        ),
        on_submit=Lesson.begin,
    )
    return rx.container(
        rx.heading("Spell the animal", align="center", margin_bottom="1rem"),
        rx.cond(Lesson.learner, lesson, sign_in),
        size="1",
    )


app = rx.App()
app.add_page(index, title="Spell the animal")
