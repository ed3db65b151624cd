"""The game as a Reflex State. Every mode, embedded or hosted, plays through these handlers.

Keys arrive numbered, and each is applied only as the next in turn. The browser can therefore
resend whatever isn't acknowledged, and no key is lost or doubled.
"""

from functools import lru_cache
from typing import Any, TypedDict

import reflex as rx

from wordle_app.messages import Message
from wordle_app.rules import Difficulty, Language, Marks, Status, letter_marks
from wordle_app.rules.boards import AnyGame, Boards, boards_of, game_of
from wordle_app.rules.clues import describe_guess, describe_row, summarise
from wordle_app.rules.game import DEFAULT_GUESSES, DEFAULT_LENGTH
from wordle_app.rules.language import as_language
from wordle_app.rules.tiles import packed
from wordle_app.state.report import MAX_LENGTH, Report, read_report
from wordle_app.state.updates import update

NOT_IN_LIST = Message("Not in the word list")


class Alphabet(TypedDict):
    """What the page needs of a `Language`."""

    code: str
    letters: str
    keyboards: dict[str, list[str]]
    folds: dict[str, str]
    cases: dict[str, str]
    direction: str


def alphabet_of(language: Language) -> Alphabet:
    return Alphabet(
        code=language.code,
        letters=language.letters,
        keyboards={name: list(rows) for name, rows in language.keyboards.items()},
        folds=dict(language.folds),
        cases=dict(language.cases),
        direction=language.direction,
    )


class Notice(TypedDict):
    id: int
    text: str
    """Shown for a moment, and spoken."""
    spoken: str
    """For screen readers alone."""
    shake: bool


@lru_cache(maxsize=16)  # after a guess, three vars ask for the same one
def _history_of(answer: str, guesses: tuple[str, ...], board: int) -> list[tuple[str, Marks]]:
    return Boards(tuple(answer.split()), guesses).board(board).history if guesses else []


class GameState(rx.State, mixin=True):
    """A mode supplies `_load`, `_submit`, `_language` and `_say`."""

    guesses: rx.Field[tuple[str, ...]] = rx.field(())
    row: rx.Field[str] = rx.field("")
    status: rx.Field[str] = rx.field(Status.PLAYING.value)
    puzzle: rx.Field[str] = rx.field("")
    length: rx.Field[int] = rx.field(DEFAULT_LENGTH)
    max_guesses: rx.Field[int] = rx.field(DEFAULT_GUESSES)
    difficulty: rx.Field[str] = rx.field(Difficulty.NORMAL.value)
    alphabet: rx.Field[Alphabet | None] = rx.field(None)
    focus: rx.Field[int] = rx.field(0)
    """Of several boards, the one that the keys and the summary of clues are about."""
    notice: rx.Field[Notice | None] = rx.field(None)

    stream: rx.Field[str] = rx.field("")
    acked: rx.Field[int] = rx.field(0)
    checking: rx.Field[bool] = rx.field(False)
    """A look-up is running. Keys wait in the browser until it has finished."""

    _answer: str = ""
    _withheld: bool = False
    _notices: int = 0

    @rx.var
    def marks(self) -> list[list[str]]:
        """The tile colours of each guess, if there is one board."""
        several = " " in self._answer
        return [] if several else [[mark.value for mark in marks] for _, marks in self._history()]

    @rx.var
    def boards(self) -> list[str]:
        """The tile colours of each board, packed, if there are several."""
        if " " not in self._answer:
            return []
        return [packed(board.history) for board in Boards(self._answers(), self.guesses).games]

    @rx.var
    def key_marks(self) -> dict[str, str]:
        return {letter: mark.value for letter, mark in letter_marks(self._history()).items()}

    @rx.var
    def clues(self) -> str:
        return summarise(self._history(), self._say) if self.guesses else ""

    @rx.var
    def answer(self) -> str:
        known = self.status == Status.WON or (self.status == Status.LOST and not self._withheld)
        return self._answer if known else ""

    @rx.event
    async def resume(self, page: Any = None) -> None:
        """Load the game, and carry on from what the page has. Safe to send at any time."""
        if (sent := read_report(page)) is None:
            return
        held = self.puzzle
        if not await self._load(sent):
            self.stream = ""
            return
        row = self.row if held == self.puzzle else ""
        if self.stream != sent.stream or self.acked < sent.acked:
            if sent.puzzle or sent.row or sent.typed_ahead:
                # The page may not have heard that its row was played.
                played = sent.row in self.guesses[len(sent.guesses) :]
                row = sent.row if sent.puzzle in ("", self.puzzle) and not played else ""
            update(self, stream=sent.stream, acked=sent.acked, notice=None, checking=False)
        language = self._language()
        playable = self.status == Status.PLAYING and language.spells(row)
        update(self, row=row[: self.length] if playable else "", alphabet=alphabet_of(language))

    @rx.event
    def type_letter(self, number: Any = None, letter: Any = None) -> None:
        if not self._take_key(number) or type(letter) is not str or len(letter) != 1:
            return
        language = self._language()
        if language.spells(tiles := language.normalise(letter)):
            update(self, row=(self.row + tiles)[: self.length])

    @rx.event
    def backspace(self, number: Any = None) -> None:
        if self._take_key(number):
            self.row = self.row[:-1]

    @rx.event
    async def enter(self, number: Any = None, seen: Any = None, puzzle: Any = None) -> Any:
        """Submit the row. The player had typed `seen` since their last Enter, for `puzzle`."""
        valid = type(seen) is str and len(seen) <= MAX_LENGTH and type(puzzle) is str
        if not self._take_key(number) or not valid:
            return None
        word, keystroke = self.row, f"{self.stream}:{number}"
        if puzzle not in ("", self.puzzle) or self._was_played(keystroke):
            self.row = ""
        elif not word.endswith(seen):
            # Typed on past a word that was then refused, so this row isn't what the player saw.
            self._tell(Message("Check this word, then press Enter"), shake=True)
        elif objection := self._game().objection(word):
            self._tell(objection, shake=True)
        else:
            return await self._submit(word, keystroke)
        return None

    @rx.event
    def focus_board(self, index: Any = None) -> None:
        """Turn to a board, and read its clues out."""
        if type(index) is int and 0 <= index < len(self._answers()):
            update(self, focus=index)
            clues = summarise(self._history(), self._say)
            self._tell(spoken=Message("Board {number}: {clues}", number=index + 1, clues=clues))

    async def _load(self, page: Report) -> bool:
        """Show the page's game. False if there is none to play."""
        raise NotImplementedError

    async def _submit(self, word: str, keystroke: str) -> Any:
        """Play a word that the rules allow, and return any events to follow."""
        raise NotImplementedError

    def _language(self) -> Language:
        """Of the words."""
        return as_language("en")

    def _say(self, message: Message) -> str:
        """The message in the language of the interface."""
        return str(message)

    def _was_played(self, keystroke: str) -> bool:
        """Whether this Enter was recorded before the tab's state was lost."""
        return False

    def _take_key(self, number: object) -> bool:
        """Acknowledge the key if it is next in turn. True if the board takes it."""
        if type(number) is not int or number != self.acked + 1 or self.checking or not self.stream:
            return False
        self.acked = number
        return self.status == Status.PLAYING and bool(self.puzzle)

    def _history(self) -> list[tuple[str, Marks]]:
        """Of the board in focus."""
        return _history_of(self._answer, self.guesses, self.focus)

    def _answers(self) -> tuple[str, ...]:
        return tuple(self._answer.split())

    def _game(self) -> AnyGame:
        difficulty, lost = Difficulty(self.difficulty), self.status == Status.LOST
        return game_of(self._answers(), self.max_guesses, difficulty, self.guesses, lost)

    def _show(self, game: AnyGame, puzzle: str) -> None:
        unsolved = [at for at, word in enumerate(game.answer.split()) if word not in game.guesses]
        kept = puzzle == self.puzzle and self.focus in unsolved
        update(
            self,
            focus=self.focus if kept else next(iter(unsolved), 0),
            _answer=game.answer,
            guesses=game.guesses,
            status=game.status.value,
            puzzle=puzzle,
            length=len(boards_of(game)[0].answer),
            max_guesses=game.max_guesses,
            difficulty=game.difficulty.value,
        )
        if game.over:
            update(self, row="")

    def _row_played(self) -> None:
        self.row = ""
        if isinstance(game := self._game(), Boards):
            said = describe_guess(game, self._say)
        else:
            said = describe_row(*game.history[-1], self._say)
        self._tell(spoken=Message("Row {number}: {tiles}.", number=len(self.guesses), tiles=said))

    def _tell(
        self, shown: Message | None = None, *, spoken: Message | str = "", shake: bool = False
    ) -> None:
        """`spoken` may have been put into words already."""
        self._notices += 1
        text = self._say(shown) if shown else ""
        aloud = spoken if isinstance(spoken, str) else self._say(spoken)
        self.notice = Notice(id=self._notices, text=text, spoken=aloud, shake=shake)
