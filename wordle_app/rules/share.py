"""A finished game as text to pass on. It is made from marks, so it can't hold a letter."""

from dataclasses import dataclass

from wordle_app.rules.game import Game, Status
from wordle_app.rules.hard_mode import Difficulty
from wordle_app.rules.scoring import Mark, Marks
from wordle_app.rules.wording import counted, listed, ordinal


@dataclass(frozen=True)
class Share:
    heading: str
    """The game's name and the puzzle's, such as "Wordle 1,234"."""
    game: Game
    hinted: bool = False
    scores: tuple[int, int] | None = None
    """The coach's skill and luck."""
    link: str = ""

    def emoji(self, *, colour_blind: bool = False, dark: bool = True) -> str:
        game = self.game
        squares = {
            Mark.CORRECT: "🟧" if colour_blind else "🟩",
            Mark.PRESENT: "🟦" if colour_blind else "🟨",
            Mark.ABSENT: "⬛" if dark else "⬜",
        }
        count = len(game.guesses) if game.status is Status.WON else "X"
        star = "" if game.difficulty is Difficulty.NORMAL else "*"
        rows = ["".join(squares[mark] for mark in marks) for _, marks in game.history]
        return self._joined(f"{self.heading} {count}/{game.max_guesses}{star}", rows)

    def words(self) -> str:
        """The same for screen readers, which read emoji squares one by one."""
        game = self.game
        limit = counted(game.max_guesses, "guess", "guesses")
        won = game.status is Status.WON
        outcome = f"solved in {len(game.guesses)} of {limit}" if won else f"not solved in {limit}"
        mode = "" if game.difficulty is Difficulty.NORMAL else f", {game.difficulty} mode"
        rows = [
            f"Row {number}: {_in_words(marks)}."
            for number, (_, marks) in enumerate(game.history, start=1)
        ]
        return self._joined(f"{self.heading}: {outcome}{mode}", rows)

    def _joined(self, first_line: str, rows: list[str]) -> str:
        parts = (
            first_line + (" (hinted)" if self.hinted else ""),
            "\n".join(rows),
            "Skill {}/99, luck {}/99".format(*self.scores) if self.scores else "",
            self.link,
        )
        return "\n\n".join(part for part in parts if part)


def _in_words(marks: Marks) -> str:
    if set(marks) == {Mark.CORRECT}:
        return "all correct"
    parts = [
        f"{listed(places)} {mark}"
        for mark in (Mark.CORRECT, Mark.PRESENT)
        if (places := [ordinal(at) for at, seen in enumerate(marks, start=1) if seen is mark])
    ]
    return "; ".join(parts) or "all absent"
