from functools import partial

import pytest

from tests.modes.browser import DAY, HOUR, NOON, Browser, failures, row_counts, together
from wordle_app.messages import Refusal
from wordle_app.modes import challenge, statistics
from wordle_app.players import account, linking
from wordle_app.rules import PuzzleId
from wordle_app.rules.streaks import Streak
from wordle_app.store import tables
from wordle_app.store.games import Behind


@pytest.fixture
def phone(database):
    return Browser(database, "phone")


def test_linked_devices_share_one_game(ann, phone):
    code = ann.open().miss().call(linking.make_link_code)
    phone.call(linking.link_device, f"{code[:4]}-{code[4:]}".lower())
    phone.open().miss()
    assert len(ann.resume().game.guesses) == 2


def test_a_code_works_once_even_for_devices_that_try_at_once(database, ann):
    code = ann.call(linking.make_link_code)
    tries = [partial(Browser(database, name).call, linking.link_device, code) for name in "wxyz"]
    assert failures(together(*tries)) == [Refusal] * 3
    assert row_counts(database, tables.players, tables.devices) == [1, 2]


def test_a_replaced_expired_or_malformed_code_is_refused(ann, phone):
    codes = [ann.call(linking.make_link_code) for ann.now in (NOON - 1, NOON)]
    for phone.now, typed in ((NOON, codes[0]), (NOON + 600, codes[1]), (NOON, "\0"), (NOON, {})):
        with pytest.raises(Refusal, match="wrong, used or expired"):
            phone.call(linking.link_device, typed)


def test_entering_ones_own_code_does_not_use_it_up(database, ann, phone):
    code = ann.call(linking.make_link_code)
    with pytest.raises(Refusal, match="your own"):
        ann.call(linking.link_device, code)
    phone.call(linking.link_device, code)
    assert row_counts(database, tables.players, tables.devices) == [1, 2]


def test_after_ten_wrong_codes_even_the_right_one_waits_an_hour(ann, phone):
    outcomes = together(*[partial(phone.call, linking.link_device, "AAAAAAAA")] * 12)
    assert sum("Too many" in str(outcome) for outcome in outcomes) == 2
    with pytest.raises(Refusal, match="Too many wrong codes"):
        phone.link_to(ann)
    ann.now = phone.now = NOON + HOUR
    phone.link_to(ann)


def test_a_merge_joins_two_halves_of_a_streak(ann, phone):
    for day, device in enumerate((ann, phone, ann, phone)):
        device.now = NOON + day * DAY
        device.open().win()
    ann.now = phone.now
    phone.link_to(ann)
    assert ann.statistics().streak == phone.statistics().streak == Streak(4, 4)


def test_a_merge_with_conflicts_loses_no_game_and_counts_each_puzzle_once(database, ann, phone):
    path = challenge.path_of(phone.call(challenge.create, "crane"))
    ann.open().lose().open(path).miss().open("/daily/2026-06-01").win(4).open("/practice").win()
    phone.now += 60
    phone.open().win(2).open(path).lose().open("/daily/2026-06-01").win(1).open("/practice").win()
    before = ann.history()["games"] + phone.history()["games"]
    phone.link_to(ann)
    after = ann.history()["games"]
    assert [game["guesses"] for game in after] == [game["guesses"] for game in before]
    assert [game["counted"] for game in after] == [1, 0, 1, 1, 0, 0, 0, 1]
    assert ann.statistics().solved_in == {0: 1, 4: 1}
    assert ann.statistics("practice").played == 2
    assert statistics.of_everyone(database, PuzzleId("daily", "2026-06-10")) == {0: 1}
    assert [made["path"] for made in ann.history()["challenges"]] == [path]


def test_a_tab_whose_game_was_set_aside_catches_up(ann, phone):
    ann.open().win(3)
    phone.open().miss().link_to(ann)
    with pytest.raises(Behind):
        phone.win()
    assert phone.resume().game == ann.game


def test_the_history_format(ann):
    ann.open(challenge.path_of(made := ann.call(challenge.create, "crane"))).guess("SLATE")
    ann.now += 90
    assert ann.win().history() == {
        "format": 1,
        "exported": "2026-06-10T12:01:30+00:00",
        "games": [
            {
                "mode": "challenge",
                "puzzle": f"challenge/{made.id}",
                "language": "en",
                "status": "won",
                "answer": "CRANE",
                "guesses": ["SLATE", "CRANE"],
                "max_guesses": 5,
                "difficulty": "normal",
                "hinted": False,
                "late": False,
                "counted": False,
                "imported": False,
                "skill": None,
                "luck": None,
                "started": "2026-06-10T12:00:00+00:00",
                "finished": "2026-06-10T12:01:30+00:00",
            }
        ],
        "records": [],
        "groups": [],
        "challenges": [
            {"path": f"/c/{made.id}", "word": "CRANE", "language": "en", "name": "", "clue": ""}
        ],
        "signatures": [],
        "misspellings": [],
    }


def test_the_history_holds_no_answer_of_an_unfinished_game(ann, phone):
    friends = challenge.path_of(phone.call(challenge.create, "crane"))
    answers = [ann.open(path).miss().game.answer for path in ("/", "/practice", friends)]
    assert [game["answer"] for game in ann.history()["games"]] == [None] * 3
    assert [word for word in answers if word in ann.call(account.export)] == []


def test_erasing_leaves_nothing_of_the_player_but_working_challenge_links(database, ann, phone):
    path = challenge.path_of(ann.open().win().call(challenge.create, "crane"))
    phone.open().lose().link_to(ann)
    ann.erase()
    ours = (tables.players, tables.devices, tables.games, tables.guesses, tables.link_codes)
    assert row_counts(database, *ours) == [0] * 5
    assert statistics.of_everyone(database, PuzzleId("daily", "2026-06-10")) == {}
    assert phone.open(path).game.answer == "CRANE"
