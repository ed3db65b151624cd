import pytest
from sqlalchemy import event

from wordle_app.modes import challenge
from wordle_app.state.analysis import AnalysisState
from wordle_app.state.hosted import HostedState
from wordle_app.state.result import ResultState


@pytest.fixture
def browser(store):
    return {
        "secret": "a" * 64,
        "path": challenge.path_of(challenge.create(store, None, "APPLE", 0)),
    }


async def test_typing_makes_no_database_call(store, tab, browser):
    player = await tab(HostedState, browser).resume()
    statements = []
    event.listen(store.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    player.type("cranx")
    player.backspace()
    assert statements == []
    await player.enter("e")
    assert any("INSERT INTO guesses" in statement for statement in statements)


async def test_an_enter_resent_after_the_state_was_lost_is_played_once(tab, browser):
    first = await tab(HostedState, browser).resume()
    await first.enter("crane")
    revived = tab(HostedState, browser)
    revived.stream, revived.keys = first.stream, 5
    await revived.resume(puzzle=first.state.puzzle, row="CRANE")
    await revived.enter()
    assert (revived.state.guesses, revived.state.row) == (("CRANE",), "")
    await revived.enter("crony")
    assert revived.state.guesses == ("CRANE", "CRONY")


async def test_the_same_word_twice_costs_no_turn(tab, browser):
    player = await tab(HostedState, browser).resume()
    await player.enter("crane")
    await player.enter("crane")
    assert (player.state.guesses, player.notice) == (("CRANE",), "You have played that word")


async def test_a_word_typed_for_another_puzzle_is_not_played(tab, browser):
    player = await tab(HostedState, browser).resume()
    player.type("crane")
    await player.state.enter(6, "CRANE", "race/0123")
    assert (player.state.guesses, player.state.row) == ((), "")


async def test_two_tabs_that_submit_one_word_use_one_turn(tab, browser):
    tabs = [await tab(HostedState, browser).resume() for _ in range(2)]
    for player in tabs:
        await player.enter("crane")
    assert [(each.state.guesses, each.state.row) for each in tabs] == [(("CRANE",), "")] * 2


async def test_outside_practice_an_unfinished_game_gets_no_help(tab, browser):
    player = await tab(HostedState, browser).resume()
    await player.enter("crane")
    await HostedState.ask_hint.fn(player.state)
    await player.state.give_up()
    assert (player.state.hint, player.state.status) == ("", "playing")
    analysis = await player.root.get_state(AnalysisState)
    result = await player.root.get_state(ResultState)
    await AnalysisState.analyse.fn(analysis, browser, player.state.puzzle)
    await result.load(browser, player.state.puzzle)
    assert analysis.problem == result.problem == "Finish the game first."
    assert (analysis.rows, result.words) == ([], [])
