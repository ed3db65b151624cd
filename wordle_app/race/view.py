"""What a browser is shown of a room, as plain data in its reader's language."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypedDict

from wordle_app.rules.tiles import Tile


class Phase(StrEnum):
    LOADING = "loading"
    UNKNOWN = "unknown"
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
    tags: list[str]
    here: bool
    racing: bool
    removable: bool
    may_host: bool
    """The room can be handed to them."""


class Rival(TypedDict):
    seat: int
    name: str
    place: str
    progress: str
    solved: bool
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
    detail: str
    """What splits equal points."""
    removable: bool


class OwnRound(TypedDict):
    puzzle: str
    answer: str


@dataclass(frozen=True)
class View:
    phase: str = Phase.LOADING
    heading: str = ""
    advice: str = ""
    summary: str = ""
    difficulty: str = ""
    """Its name, unless it is normal."""
    language: str = ""
    direction: str = "ltr"
    length: int = 5
    rows: int = 6
    seat: int = 0
    is_host: bool = False
    hands_over: bool = False
    will_race: bool = False
    racing: bool = False
    """Is in the latest round."""
    stage: str = ""
    """Changes whenever the player's own board must be looked at again."""
    clock_ends_at: float = 0.0
    """The end of the countdown, or of the round."""
    headcount: int = 0
    people: list[Person] = field(default_factory=list)
    removed: list[Person] = field(default_factory=list)
    rivals: list[Rival] = field(default_factory=list)
    own_place: str = ""
    progress: str = ""
    announcement: str = ""
    word: str = ""
    finishers: list[Finisher] = field(default_factory=list)
    scores: list[Score] = field(default_factory=list)
    podium: list[Score] = field(default_factory=list)
    own_rounds: list[OwnRound] = field(default_factory=list)


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))
