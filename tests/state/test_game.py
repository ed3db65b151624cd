import asyncio
import json

import pytest
import reflex as rx

from wordle_app import GameResult, Puzzle, wordle_game
from wordle_app.state import setup
from wordle_app.words import LexiconDictionary

JUNK = [None, True, -1, 10**30, 1.0, "1", "", "AB", "é", "x" * 10_000, [], ["A"], {"a": 1}]


class Host(rx.State):
    @rx.event
    def with_result(self, result: GameResult):
        pass

    @rx.event
    def with_fields(self, won: bool, guess_count: int):
        pass

    @rx.event
    def with_nothing(self):
        pass


async def test_typing_stops_at_a_full_row_and_backspace_at_an_empty_one(game):
    player = await game("APPLE")
    player.backspace()
    player.type("cRanes")
    assert player.state.row == "CRANE"
    player.backspace()
    assert (player.state.row, player.state.acked) == ("CRAN", 8)


async def test_a_short_row_uses_no_turn(game):
    player = await game("PYTHON")
    await player.enter("cat")
    assert (player.state.row, player.state.guesses) == ("CAT", ())
    assert player.notice == "The word must have six letters"


async def test_colours_and_key_marks_are_derived_from_the_guesses(game):
    player = await game("APPLE")
    await player.enter("puppy")
    assert player.state.marks == [["present", "absent", "correct", "absent", "absent"]]
    assert player.state.key_marks == {"P": "correct", "U": "absent", "Y": "absent"}
    assert {"marks", "key_marks"} <= set(type(player.state).computed_vars)


@pytest.mark.parametrize(("last", "status"), [("APPLE", "won"), ("MOIST", "lost")])
async def test_the_answer_is_public_only_at_the_end_and_then_input_stops(game, last, status):
    player = await game("APPLE", max_guesses=2)
    await player.enter("crane")
    assert "APPLE" not in json.dumps(player.state.dict())
    await player.enter(last)
    await player.enter("again")
    assert (player.state.status, player.state.answer, player.state.row) == (status, "APPLE", "")
    assert player.state.guesses == ("CRANE", last)


async def test_repeated_and_out_of_turn_keys_are_dropped(game):
    state = (await game("APPLE")).state
    for number, letter in ((1, "A"), (1, "A"), (3, "C"), (2, "B"), (3, "C"), (2, "B")):
        state.type_letter(number, letter)
    assert state.row == "ABC"


@pytest.mark.parametrize("junk", JUNK, ids=lambda junk: repr(junk)[:12])
async def test_arguments_of_the_wrong_type_or_size_change_nothing(game, junk):
    player = await game("APPLE")
    player.type("crane")
    state, before = player.state, player.state.dict()
    state.type_letter(junk, "A")
    state.backspace(junk)
    await state.enter(junk, "CRANE", "")
    await state.resume(junk)
    await player.resume(stream=junk)
    assert state.dict() == before


@pytest.mark.parametrize("junk", [None, 1, "1", "", "AB", "ж", ["A"]], ids=repr)
async def test_a_rejected_key_is_acknowledged_so_that_typing_goes_on(game, junk):
    player = await game("APPLE")
    player.type([junk, "é"])
    await player.state.enter(3, [junk], "")
    assert (player.state.row, player.state.acked, player.state.notice) == ("E", 3, None)


async def test_new_game_is_only_for_a_finished_one(game):
    player = await game("APPLE")
    await player.enter("crane")
    await player.resume(newGame=True)
    assert player.state.guesses == ("CRANE",)
    await player.enter("apple")
    await player.resume(newGame=True)
    assert (player.state.guesses, player.state.status, player.state.answer) == ((), "playing", "")


async def test_a_lost_state_is_rebuilt_from_the_page_without_ending_twice(tab):
    state_class = wordle_game("APPLE", on_game_end=Host.with_result).State
    player = tab(state_class)
    await player.resume(puzzle="embedded/1", guesses=["CRANE", "APPLE", "MOIST"], row="AB")
    assert (player.state.guesses, player.state.status) == (("CRANE", "APPLE"), "won")
    assert await player.enter("apple") is None


@pytest.mark.parametrize(
    ("callback", "values"),
    [
        (Host.with_fields, [True, 2]),
        (Host.with_nothing, []),
        (lambda result: Host.with_fields(not result.won, 7), [False, 7]),
        ([Host.with_fields(False, 0)], [False, 0]),
    ],
)
async def test_on_game_end_takes_what_it_asks_for(game, callback, values):
    player = await game("APPLE", on_game_end=callback)
    assert await player.enter("crane") is None
    (event,) = await player.enter("apple")
    assert [value._decode() for _, value in event.args] == values


class Slow:
    def __init__(self):
        self.verdict = asyncio.get_running_loop().create_future()

    async def contains(self, word):
        return await self.verdict


async def test_no_key_lands_during_a_look_up(game):
    player = await game("APPLE", dictionary=(dictionary := Slow()))
    look_up = await player.enter("crane")
    running = asyncio.create_task(look_up.fn(player.state))
    assert await player.enter() is None
    assert (player.state.checking, player.state.acked) == (True, 6)
    dictionary.verdict.set_result(True)
    await asyncio.gather(running, look_up.fn(player.state))
    assert (player.state.checking, player.state.guesses) == (False, ("CRANE",))


async def test_a_dictionary_that_hangs_uses_no_turn_and_the_target_needs_none(game, monkeypatch):
    monkeypatch.setattr(setup, "LOOK_UP_SECONDS", 0)
    player = await game("APPLE", dictionary=Slow())
    await (await player.enter("crane")).fn(player.state)
    assert (player.state.row, player.state.guesses) == ("CRANE", ())
    assert player.notice == "Couldn't check that word. Try again"
    for _ in range(5):
        player.backspace()
    await player.enter("apple")
    assert player.state.status == "won"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"target_word": ""}, "target_word: .* 2 to 12 letters"),
        ({"target_word": "R2D2"}, "target_word: .* A to Z"),
        ({"target_word": None}, "target_word: .* text"),
        ({"max_guesses": 0}, "max_guesses .* not 0"),
        ({"max_guesses": "5"}, "max_guesses"),
        ({"max_guesses": True}, "max_guesses"),
        ({"dictionary": {"REACT"}}, "dictionary"),
        ({"on_game_end": "finished"}, "on_game_end"),
        ({"on_guess": 3}, "on_guess"),
        ({"difficulty": "easy"}, "difficulty .* not 'easy'"),
        ({"language": "xx"}, "language: There is no language 'xx'"),
        ({"target_word": lambda: "REACT"}, "target_word: .* one argument"),
        ({"target_word": Host.with_nothing}, "target_word: .* handler"),
        ({"target_word": Puzzle("REACT", ["CAT"])}, "target_word: .* 5 letters"),
        ({"target_word": "CAT", "dictionary": LexiconDictionary()}, "no words of 3 letters"),
    ],
)
def test_a_bad_argument_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        wordle_game(**{"target_word": "REACT"} | options)
