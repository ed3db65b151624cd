"""A race in words. A screen reader speaks each change, so the announcements change seldom."""

from wordle_app.race.snapshot import Snapshot
from wordle_app.race.view import clock
from wordle_app.rules.wording import counted, listed
from wordle_app.store.rooms import Round, Seat

FINISHERS_NAMED = 3


def how_far(seen: Snapshot, seat: Seat) -> str:
    round_ = seen.room.round
    if round_ and (solve := seen.solve(round_, seat)):
        return f"solved in {solve.guesses}, {clock(solve.seconds)}"
    if (round_ and round_.closed) or seen.done(seat):
        return "not solved"
    return f"{counted(len(seen.histories[seat.id]), 'guess', 'guesses')} so far"


def news(seen: Snapshot, round_: Round, listener: Seat) -> str:
    """Names the first few to finish, then speaks only of every tenth."""
    if seen.now < round_.starts_at:
        return "Get ready."
    others = len(seen.finishers) - (seen.done(listener) and round_.includes(listener))
    if others >= 10:
        return f"{others // 10 * 10} players have finished."
    first = [seat for seat in seen.finishers[: FINISHERS_NAMED + 1] if seat.id != listener.id]
    if named := first[:FINISHERS_NAMED]:
        return f"{named[-1].nickname} has finished: {how_far(seen, named[-1])}."
    return f"Round {round_.number} has started."


def result(seen: Snapshot, round_: Round, own_place: str) -> str:
    text = f"Round {round_.number} is over. The word was {round_.answer}."
    if not any(seen.points[-1].values()):
        text += " Nobody solved it."
    elif own_place:
        text += f" You came {own_place}."
    if seen.room.finished and seen.winners:
        text += f" {listed([seat.nickname for seat in seen.winners])} won the match."
    return text
