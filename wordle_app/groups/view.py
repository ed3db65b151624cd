"""What one browser is shown of a group, as plain data."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Self, TypedDict

from wordle_app.rules import days
from wordle_app.rules.boards import BOARD_COUNTS
from wordle_app.rules.sent import number_in
from wordle_app.rules.standings import Span

TABS = ("day", *Span, "members", "cards")


class Phase(StrEnum):
    LOADING = "loading"
    CLOSED = "closed"
    INVITED = "invited"
    INSIDE = "inside"


@dataclass(frozen=True)
class Look:
    """Which of a group's tables a page asks for."""

    tab: str = ""
    """A `Span`, or "day", "members", "cards" or none."""
    boards: int = 1
    day: date = days.FIRST_DAY

    @classmethod
    def read(cls, sent: object, today: date) -> Self:
        fields = sent if isinstance(sent, dict) else {}
        tab = next((each for each in TABS if each == fields.get("tab")), "")
        day = days.parse_day(fields.get("day")) if tab == "day" else None
        boards = number_in(fields.get("boards"), BOARD_COUNTS) or 1
        return cls(str(tab), boards, min(max(day or today, days.FIRST_DAY), today))


class Line(TypedDict):
    """One member's game of the day."""

    name: str
    status: str
    """A game's, or "waiting"."""
    guesses: int
    points: int
    """0 for a game that doesn't score."""
    marks: list[str]
    """Of one board: a row such as "cpaaa" for each guess."""
    solved: list[int]
    """Of several: the guess that solved each board, or 0."""
    words: list[str]
    """Empty unless the viewer has finished this puzzle."""


class Rank(TypedDict):
    id: int
    name: str
    place: int
    points: int
    played: int


class Winner(TypedDict):
    first: str
    last: str
    names: list[str]
    points: int


class Person(TypedDict):
    id: int
    name: str
    role: str
    card: str


@dataclass(frozen=True)
class View:
    """Each field is a var of `GroupState`."""

    phase: str = Phase.CLOSED.value
    advice: str = ""
    id: str = ""
    name: str = ""
    language: str = ""
    direction: str = "ltr"
    is_class: bool = False
    league: bool = False
    invitation: str = ""
    revision: int = 0

    member: int = 0
    nickname: str = ""
    role: str = ""
    is_owner: bool = False
    is_pupil: bool = False
    sees_others: bool = False

    tab: str = ""
    boards: int = 1
    day: str = ""
    play_path: str = ""
    """Of today's puzzle, if the viewer has yet to finish it."""
    order: list[int] = field(default_factory=list)
    lines: dict[int, Line] = field(default_factory=dict)
    played: int = 0
    ranks: list[Rank] = field(default_factory=list)
    winners: list[Winner] = field(default_factory=list)
    scale: list[tuple[int, int]] = field(default_factory=list)
    """Numbers of guesses, and their points."""
    people: list[Person] = field(default_factory=list)
