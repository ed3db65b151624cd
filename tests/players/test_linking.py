"""Devices, recovery links, signing in, and the news that open tabs get."""

import time

import pytest

from tests.modes.browser import DAY, NOON, Browser, row_counts
from wordle_app.messages import Refusal
from wordle_app.modes import statistics, upkeep
from wordle_app.players import account, linking
from wordle_app.players.agents import label_of
from wordle_app.players.followers import Followers
from wordle_app.store import tables
from wordle_app.store.changes import tag_of


def test_a_loss_is_not_undone_by_linking_a_later_win(database, ann, phone):
    ann.open().lose()
    phone.now += 1
    phone.open().win().link_to(ann)
    assert phone.statistics().solved_in == {0: 1}
    assert statistics.of_everyone(database, ann.play.puzzle) == {0: 1}


def test_a_code_is_shown_again_until_it_is_used_or_expires(ann, phone):
    code = ann.call(linking.make_link_code)
    assert ann.call(account.overview).code == code
    assert Browser(ann.database, now=NOON + 600).call(account.overview).code == ""
    phone.call(linking.link_device, code)
    assert ann.call(account.overview).code == ""


def test_an_unlinked_device_starts_afresh_and_the_last_one_stays(database, ann, phone):
    phone.open().win().link_to(ann)
    stranger = Browser(database, "stranger").open().miss()
    with pytest.raises(Refusal, match="no longer linked"):
        stranger.call(linking.unlink, tag_of(phone.visit.device))
    ann.call(linking.unlink, tag_of(phone.visit.device))
    assert (ann.statistics().played, phone.statistics().played) == (1, 0)
    with pytest.raises(Refusal):
        ann.call(linking.unlink, tag_of(ann.visit.device))


def test_a_recovery_link_lasts_until_it_is_replaced(database, ann, phone):
    link = "https://example.org" + ann.open().win().call(linking.make_recovery_link)
    upkeep.tidy(database, NOON + 999 * DAY)
    for device in (phone, Browser(database, "tablet")):
        device.call(linking.link_device, f" {link}.")
        assert device.statistics().played == 1
    with pytest.raises(Refusal, match="already has"):
        phone.call(linking.link_device, link)
    newer = phone.call(linking.make_recovery_link)
    for wrong in (link, newer[:-1]):
        with pytest.raises(Refusal, match="cut short, or has been replaced"):
            Browser(database, "thief").call(linking.link_device, wrong)
    ann.erase()
    assert row_counts(database, tables.recovery_keys) == [0]


def test_a_recovery_link_is_offered_once_and_not_to_whoever_has_one(database, ann, phone):
    ann.open().win()
    phone.call(linking.make_recovery_link)
    offers = [linking.offer_recovery(database, each.visit) for each in (ann, ann, phone)]
    assert offers == [True, False, False]


def test_signing_in_and_out_merges_nothing_and_leaves_nothing(database, ann, phone):
    pupils = ann.open().win(2).play.player, phone.open().win(3).play.player
    computer = Browser(database, "computer").open().lose()
    own = computer.secret
    for player, turns in zip(pupils, (2, 3), strict=True):
        computer.secret = computer.call(linking.sign_in, player)
        assert computer.statistics().solved_in == {turns: 1}
    linking.sign_out(database, computer.visit)
    assert computer.statistics().played == 0
    assert row_counts(database, tables.players, tables.devices) == [3, 3]
    computer.secret = own
    assert computer.statistics().solved_in == {0: 1}


def test_games_under_a_stopgap_secret_join_the_remembered_player(database, ann, phone):
    ann.open().win()
    phone.open("/practice").win()
    linking.rejoin(database, phone.visit.device, ann.visit.device)
    assert len(ann.history()["games"]) == 2
    assert row_counts(database, tables.players, tables.devices) == [1, 1]


async def test_tabs_on_any_worker_hear_of_a_change_once(database, ann, phone):
    ann.now = phone.now = time.time()
    heard, worker = [], Followers()

    async def send(socket, news):
        heard.append((socket, news["text"]))

    worker.send, worker.is_open = send, lambda _: True
    worker.follow("ann", ann.visit)
    worker.follow("stranger", Browser(database, "stranger").visit)
    async with worker.acting(database, "ann"):
        phone.link_to(ann)
    worker.follow("phone, back online", phone.visit)
    await worker.check(database)
    worker.drop("phone, back online")
    phone.now += 1
    phone.erase()
    for _ in range(2):
        await worker.check(database)
    assert heard == [
        ("ann", ""),
        ("phone, back online", "Linked. Your devices now share one history."),
        ("ann", "Your history has been deleted, and your devices unlinked."),
    ]
    upkeep.tidy(database, phone.now + DAY + 1)
    assert row_counts(database, tables.changes) == [0]


@pytest.mark.parametrize(
    ("agent", "label"),
    [
        ("Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) Safari/604.1", "iPhone · Safari"),
        ("Mozilla/5.0 (Linux; Android 10; K) Chrome/131 Mobile Safari/537", "Android · Chrome"),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/131 Safari/537 Edg/131", "Windows · Edge"),
        ("<script>", ""),
    ],
)
def test_a_device_is_named_by_its_system_and_browser(agent, label):
    assert label_of(agent) == label
