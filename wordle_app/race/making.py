"""Making a room."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import SystemRandom

from wordle_app.messages import Message, Refusal
from wordle_app.modes import race, vocabulary
from wordle_app.players import limits, safety
from wordle_app.players.visit import Visit
from wordle_app.race.referee import PRESENCE_SECONDS
from wordle_app.rules.codes import new_code
from wordle_app.rules.game import GUESS_LIMITS
from wordle_app.rules.nicknames import checked_nickname
from wordle_app.rules.sent import difficulty_in, number_in
from wordle_app.settings import settings
from wordle_app.store import rooms
from wordle_app.store.database import Database
from wordle_app.store.rooms import Options, Standing
from wordle_app.words import WordList

ROUND_COUNTS = range(1, 11)
TIME_LIMITS = (30, 60, 120, 180, 300, 600)


@dataclass(frozen=True)
class Plan:
    words: WordList
    host: str
    """The maker's nickname."""
    options: Options = field(default_factory=Options)
    guests: Sequence[tuple[int, str]] = ()
    """Players and their names. Each is seated on opening the room."""
    racing: bool = True
    """The maker races too."""
    family_safe: bool = False
    """A class's room: unfit words are refused, and no pupil stands in for the host."""
    origin: str | None = None
    """What it was made from, to find it again by."""


def create(database: Database, visit: Visit, form: Mapping[str, object], now: float) -> str:
    """Make the room that the form at `/race` asks for, in the language of its address."""
    words = vocabulary.dealt_in(visit.language)
    host = checked_nickname(form.get("nickname"))
    with database.reading() as connection:
        safety.check_text(connection, visit, host, words.language)
    return make_room(database, visit, Plan(words, host, options_in(form, words.lengths)), now)


def make_room(database: Database, visit: Visit, plan: Plan, now: float) -> str:
    """Make a room that the visitor owns, and return its code."""
    values = {
        "language": plan.words.language.code,
        "words": race.written(plan.words),
        "family_safe": plan.family_safe,
        "origin": plan.origin,
    }
    with database.writing() as connection:
        limits.spend(connection, visit, "rooms", settings().limits.rooms_per_hour, now)
        player = limits.admit(connection, visit, now)
        room = None
        while room is None:
            code = new_code(race.CODE_LENGTH, SystemRandom())
            if rooms.add(connection, code, plan.options, now, **values):
                room = rooms.find(connection, code)
        here = now + PRESENCE_SECONDS
        rooms.add_seats(
            connection, room, {player: plan.host}, now, present_until=here, racing=plan.racing
        )
        seat = rooms.seat_id(connection, room, player)
        rooms.change(connection, room, maker_seat_id=seat, host_seat_id=seat)
        guests = {guest: name for guest, name in plan.guests if guest != player}
        rooms.add_seats(connection, room, guests, now, standing=Standing.INVITED)
    return room.code


def options_in(form: Mapping[str, object], lengths: Sequence[int]) -> Options:
    """The usual five letters become any length, with a list that has no such word."""

    def chosen(name: str, allowed: Sequence[int], default: int) -> int:
        if (number := number_in(form.get(name, str(default)), tuple(allowed))) is None:
            raise Refusal(Message("Choose the room's options from the lists."))
        return number

    usual = Options()
    length = chosen("length", (0, usual.length, *lengths), usual.length)
    return Options(
        length=length if length in lengths else 0,
        max_guesses=chosen("max_guesses", GUESS_LIMITS, usual.max_guesses),
        difficulty=difficulty_in(form.get("difficulty")),
        round_count=chosen("round_count", ROUND_COUNTS, usual.round_count),
        seconds=chosen("seconds", TIME_LIMITS, usual.seconds),
    )
