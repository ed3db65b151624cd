"""A race in words. A screen reader speaks each change, so the announcements change seldom."""

from collections.abc import Mapping

from wordle_app.messages import Message, Ordinal
from wordle_app.messages.formats import formatted
from wordle_app.race.snapshot import Snapshot
from wordle_app.race.view import clock
from wordle_app.rules import Difficulty
from wordle_app.rules.ranking import Line
from wordle_app.store.rooms import Room, Round, Seat

FINISHERS_NAMED = 3
DIFFICULTIES = {Difficulty.HARD: Message("Hard mode"), Difficulty.STRICT: Message("Strict mode")}


def guesses(count: int) -> Message:
    return Message("{count} guess", "{count} guesses", count=count)


def place(number: int) -> Message:
    # Translators: a place in a race, such as 2nd
    return Message("{place}", place=Ordinal(number))


def summary(room: Room) -> list[Message]:
    options = room.options
    parts = (
        Message("{count} round", "{count} rounds", count=options.round_count),
        options.length and Message("{count} letter", "{count} letters", count=options.length),
        guesses(options.max_guesses),
        Message("{time} a round", time=clock(options.seconds)),
        DIFFICULTIES.get(options.difficulty),
    )
    return [part for part in parts if part]


def to_latecomer(room: Room) -> Message:
    if len(room.rounds) < room.options.round_count:
        return Message("You will play from the next round.")
    return Message("This is the last round. You can play in a rematch.")


def how_far(seen: Snapshot, seat: Seat) -> Message:
    entry = seen.entries[-1][seat.id]
    if entry.seconds is not None:
        return Message(
            "solved in {guesses}, {time}", guesses=entry.guesses, time=clock(entry.seconds)
        )
    if not seen.room.running or seen.done(seat):
        return Message("not solved")
    return guesses(entry.guesses)


def tie_breaks(line: Line, locale: str) -> list[Message | str]:
    solved = Message("{count} word", "{count} words", count=line.solved)
    tenths = formatted(int(line.seconds * 10) % 10 / 10, locale).removeprefix("0")
    return [solved, guesses(line.guesses), clock(line.seconds) + tenths] if line.solved else []


def news(seen: Snapshot, round_: Round, listener: Seat, names: Mapping[int, str]) -> Message:
    """Names the first few to finish, then speaks only of every tenth."""
    if seen.now < round_.starts_at:
        return Message("Get ready")
    others = len(seen.finishers) - seen.done(listener)
    if others >= 10:
        count = others // 10 * 10
        return Message(
            "{count} player has finished.", "{count} players have finished.", count=count
        )
    first = [seat for seat in seen.finishers[: FINISHERS_NAMED + 1] if seat.id != listener.id]
    if named := first[:FINISHERS_NAMED]:
        name, result = names[named[-1].id], how_far(seen, named[-1])
        return Message("{name} has finished: {result}.", name=name, result=result)
    return Message("Round {number} has started.", number=round_.number)


def result(
    seen: Snapshot, round_: Round, listener: Seat, names: Mapping[int, str]
) -> list[Message]:
    lines = seen.round_table
    sentences = [
        Message("Round {number} is over.", number=round_.number),
        Message("The word was {word}.", word=round_.answer),
    ]
    if not any(line.solved for line in lines.values()):
        sentences.append(Message("Nobody solved it."))
    elif own := lines.get(listener.id):
        sentences.append(
            Message("You came {place} of {total}.", place=Ordinal(own.place), total=len(lines))
        )
    winners = [id_ for id_, line in seen.match_table.items() if line.place == 1 and line.points]
    if seen.room.finished and winners:
        sentences.append(
            Message(
                "{names} won the match.",
                "{names} won the match.",
                names=tuple(names[id_] for id_ in winners),
                count=len(winners),
            )
        )
    return sentences
