"""What a browser is shown of a room, as plain data."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypedDict

from wordle_app.rules.tiles import Tile


class Phase(StrEnum):
    LOADING = "loading"
    CLOSED = "closed"
    JOIN = "join"
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    RESULTS = "results"
    PODIUM = "podium"


class Person(TypedDict):
    seat: int
    name: str
    host: bool
    away: bool


class Rival(TypedDict):
    seat: int
    name: str
    place: str
    progress: str
    cells: list[str]


class Finisher(TypedDict):
    seat: int
    name: str
    place: str
    detail: str
    points: int
    rows: list[list[Tile]]


class Score(TypedDict):
    seat: int
    name: str
    place: int
    total: int


class OwnRound(TypedDict):
    puzzle: str
    answer: str


@dataclass(frozen=True)
class View:
    phase: str = Phase.LOADING
    heading: str = ""
    advice: str = ""
    summary: str = ""
    length: int = 5
    seat: int = 0
    is_host: bool = False
    racing: bool = False
    stage: str = ""
    """Changes whenever the player's own board must be looked at again."""
    people: list[Person] = field(default_factory=list)
    rivals: list[Rival] = field(default_factory=list)
    own_place: str = ""
    progress: str = ""
    announcement: str = ""
    word: str = ""
    finishers: list[Finisher] = field(default_factory=list)
    scores: list[Score] = field(default_factory=list)
    own_rounds: list[OwnRound] = field(default_factory=list)


def closed(heading: str, advice: str) -> View:
    return View(Phase.CLOSED, heading, advice)


UNKNOWN_ROOM = closed(
    "Room not found", "Check the code. A room is cleared away after some hours without play."
)


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))
