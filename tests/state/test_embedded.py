"""A host app driving the component."""

import json
import subprocess
import sys

import pytest
import reflex as rx

from tests.support.server import clean_environment
from wordle_app import GameResult, Language, Puzzle, wordle_game
from wordle_app.words import LexiconDictionary


class Lesson(rx.State):
    name: str = "Ann"
    _words: list[str] = rx.field(default_factory=lambda: ["hedgehog", "otter"])

    @rx.event
    def named(self, name: str, result: GameResult):
        pass

    @rx.event
    def padded(self, name: str, width: int = 3):
        pass

    @rx.event
    def guessed(self, word: str, marks: list[str]):
        pass

    @rx.event
    def finished(self, result: GameResult):
        pass


async def next_word(state):
    return (await state.get_state(Lesson))._words.pop()


def next_word_of(lesson: Lesson):
    return lesson._words.pop()


def sent(event):
    """The arguments as the handler gets them."""
    values = {str(name): value._decode() for name, value in event.args}
    return {name: GameResult(**v) if name == "result" else v for name, v in values.items()}


@pytest.mark.parametrize("function", [next_word, next_word_of])
async def test_each_game_gets_its_word_from_the_users_own_state(tab, function):
    state_class = wordle_game(function).State
    ann, bo = await tab(state_class).resume(), await tab(state_class).resume()
    await ann.resume()
    await ann.enter("otter")
    assert ann.state.status == "won"
    await ann.state.new_game()
    assert (ann.state.length, ann.state.guesses, bo.state.length) == (8, (), 5)
    assert "HEDGEHOG" not in json.dumps(ann.root.dict(), default=str).upper()


@pytest.mark.parametrize("first", [RuntimeError("no table"), "R2D2", None, "cat"])
async def test_a_failing_function_is_logged_and_can_be_tried_again(tab, caplog, first):
    answers = ["otter", first]

    def function(_):
        if isinstance(answer := answers.pop(), Exception):
            raise answer
        return answer

    player = await tab(wordle_game(function, dictionary=LexiconDictionary()).State).resume()
    await player.resume()
    await player.enter("otter")
    assert (player.state.failed, player.state.row, player.state.acked) == (True, "", 6)
    assert caplog.text.count("got no word") == 1
    await player.state.new_game()
    await player.enter("otter")
    assert (player.state.failed, player.state.status) == (False, "won")


async def test_a_saved_game_goes_on_and_its_result_says_all(game):
    saved = Puzzle("Otter", ["crane", "tower"], id="row 7")
    player = await game(lambda _: saved, on_guess=Lesson.guessed, on_game_end=Lesson.finished)
    assert player.state.guesses == ("CRANE", "TOWER")
    guessed, finished = await player.enter("otter")
    assert sent(guessed) == {"word": "OTTER", "marks": ["correct"] * 5}
    result = sent(finished)["result"]
    assert result == GameResult(True, 3)
    assert (result.answer, result.id) == ("OTTER", "row 7")
    assert result.guesses == ("CRANE", "TOWER", "OTTER")


@pytest.mark.parametrize("target", ["otter", lambda _: "otter"])
async def test_a_result_reported_again_after_a_crash_has_the_same_id(tab, target):
    state_class = wordle_game(target, on_game_end=Lesson.finished).State
    first = await tab(state_class).resume()
    await first.enter("crane")
    shown = {"puzzle": first.state.puzzle, "guesses": ["CRANE"], "marks": list(first.state.marks)}
    revived = await tab(state_class).resume(**shown)
    other = await tab(state_class).resume()
    results = [sent((await each.enter("otter"))[0])["result"] for each in (first, revived, other)]
    assert results[0].id == results[1].id != results[2].id
    assert results[1].guesses == ("CRANE", "OTTER")


async def test_a_lost_game_is_not_replayed_against_another_word(tab):
    words = ["heron", "otter"]
    state_class = wordle_game(lambda _: words.pop()).State
    first = await tab(state_class).resume()
    await first.enter("crane")
    shown = {"puzzle": first.state.puzzle, "guesses": ["CRANE"], "marks": list(first.state.marks)}
    assert (await tab(state_class).resume(**shown)).state.guesses == ()


async def test_without_play_again_the_page_cannot_ask_for_it(game):
    player = await game("otter", play_again=False)
    await player.enter("otter")
    await player.resume(newGame=True)
    assert player.state.status == "won"


@pytest.mark.parametrize(
    ("callback", "arguments"),
    [
        (Lesson.named("a"), {"name": "a", "result": GameResult(True, 1)}),
        (Lesson.named(name="a"), {"name": "a", "result": GameResult(True, 1)}),
        (Lesson.padded("a"), {"name": "a"}),
        (lambda: Lesson.finished, {"result": GameResult(True, 1)}),
        (Lesson.finished.throttle(100), {"result": GameResult(True, 1)}),
    ],
)
async def test_a_handler_may_be_given_some_of_its_arguments(game, callback, arguments):
    (event,) = await (await game("otter", on_game_end=callback)).enter("otter")
    assert sent(event) == arguments


async def test_difficulty_language_and_messages(game):
    player = await game(
        "sueño",
        difficulty="hard",
        language="es",
        dictionary=LexiconDictionary(),
        messages={"{place} letter must be {letter}": "¡{letter}!"},
    )
    await (await player.enter("suelo")).fn(player.state)
    player.type("árbol")
    await player.enter()
    assert (player.state.guesses, player.state.row, player.notice) == (("SUELO",), "ARBOL", "¡S!")


async def test_a_language_of_the_hosts_own(game):
    player = await game("kūkū", language=Language("haw", "ʻŌlelo", "AEIOUŪHKLMNPW"))
    await player.enter("kuku")
    assert player.state.marks == [["correct", "absent", "correct", "absent"]]


def test_embedding_needs_neither_numpy_nor_the_database_packages(tmp_path):
    script = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "sqlalchemy", "alembic", "psycopg"]))
from wordle_app import wordle_game
from wordle_app.words import LexiconDictionary
print(wordle_game("sueño", language="es", dictionary=LexiconDictionary()).State.__name__)
"""
    command = [sys.executable, "-c", script]
    done = subprocess.run(
        command, cwd=tmp_path, env=clean_environment(), capture_output=True, text=True
    )
    assert done.stdout.startswith("WordleGame"), done.stderr
