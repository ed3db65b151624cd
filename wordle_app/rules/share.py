"""A finished game as text to pass on. It is made from marks, so it can't hold a letter."""

from dataclasses import dataclass

from wordle_app.messages import Message, Ordinal
from wordle_app.rules.boards import AnyGame, Boards
from wordle_app.rules.clues import Say
from wordle_app.rules.game import Game, Status
from wordle_app.rules.hard_mode import Difficulty
from wordle_app.rules.scoring import Mark, Marks

BOARDS_A_LINE = 4
RIGHT_TO_LEFT_MARK = "\u200f"


@dataclass(frozen=True)
class Share:
    heading: str
    """The game's name and the puzzle's, such as "Wordle 1,234"."""
    game: AnyGame
    hinted: bool = False
    scores: tuple[int, int] | None = None
    """The coach's skill and luck."""
    link: str = ""
    direction: str = "ltr"
    """Of the words. The grid runs as the board did."""

    def emoji(self, *, colour_blind: bool = False, dark: bool = True, say: Say = str) -> str:
        game = self.game
        squares = {
            Mark.CORRECT: "🟧" if colour_blind else "🟩",
            Mark.PRESENT: "🟦" if colour_blind else "🟨",
            Mark.ABSENT: "⬛" if dark else "⬜",
        }
        if isinstance(game, Boards):
            rows = _turns_taken(game, squares)
        else:
            rows = ["".join(squares[mark] for mark in marks) for _, marks in game.history]
            if self.direction == "rtl":
                rows = [f"{RIGHT_TO_LEFT_MARK}{row}{RIGHT_TO_LEFT_MARK}" for row in rows]
        count = len(game.guesses) if game.status is Status.WON else "X"
        star = "" if game.difficulty is Difficulty.NORMAL else "*"
        return self._joined(f"{self.heading} {count}/{game.max_guesses}{star}", rows, say)

    def words(self, say: Say = str) -> str:
        """The same for screen readers, which read emoji squares one by one."""
        game = self.game
        if isinstance(game, Boards):
            rows = [_board_in_words(*board) for board in enumerate(game.games, start=1)]
        else:
            rows = [
                Message("Row {number}: {tiles}.", number=number, tiles=_in_words(marks, say))
                for number, (_, marks) in enumerate(game.history, start=1)
            ]
        return self._joined(say(self._outcome()), list(map(say, rows)), say)

    def _outcome(self) -> Message:
        game = self.game
        if game.status is Status.WON:
            outcome = Message(
                "{puzzle}: solved in {used} of {count} guess",
                "{puzzle}: solved in {used} of {count} guesses",
                puzzle=self.heading,
                used=len(game.guesses),
                count=game.max_guesses,
            )
        else:
            outcome = Message(
                "{puzzle}: not solved in {count} guess",
                "{puzzle}: not solved in {count} guesses",
                puzzle=self.heading,
                count=game.max_guesses,
            )
        if game.difficulty is Difficulty.HARD:
            return Message("{result}, hard mode", result=outcome)
        if game.difficulty is Difficulty.STRICT:
            return Message("{result}, strict mode", result=outcome)
        return outcome

    def _joined(self, first_line: str, rows: list[str], say: Say) -> str:
        if self.hinted:
            first_line = say(Message("{result} (hinted)", result=first_line))
        scores = ""
        if self.scores:
            skill, luck = self.scores
            scores = say(Message("Skill {skill}/99, luck {luck}/99", skill=skill, luck=luck))
        return "\n\n".join(filter(None, (first_line, "\n".join(rows), scores, self.link)))


def _turns_taken(game: Boards, squares: dict[Mark, str]) -> list[str]:
    """The guess that solved each board. Their grids would be too long for a chat."""
    digits = len(str(game.max_guesses))
    cells = [
        f"{squares[Mark.CORRECT]}{len(board.guesses):0{digits}}"
        if board.status is Status.WON
        else squares[Mark.ABSENT] + "X" * digits
        for board in game.games
    ]
    return [" ".join(cells[at : at + BOARDS_A_LINE]) for at in range(0, len(cells), BOARDS_A_LINE)]


def _board_in_words(number: int, board: Game) -> Message:
    if board.status is Status.WON:
        return Message("Board {number}: solved in {used}.", number=number, used=len(board.guesses))
    return Message("Board {number}: not solved.", number=number)


def _in_words(marks: Marks, say: Say) -> str:
    if set(marks) == {Mark.CORRECT}:
        return say(Message("all correct"))
    correct, present = (
        tuple(Ordinal(at) for at, seen in enumerate(marks, start=1) if seen is mark)
        for mark in (Mark.CORRECT, Mark.PRESENT)
    )
    parts = [Message("{places} correct", places=correct)] if correct else []
    parts += [Message("{places} present", places=present)] if present else []
    return "; ".join(map(say, parts or [Message("all absent")]))
