"""What a player could know before a guess. The hidden answer is deliberately not part of it."""

from dataclasses import dataclass, replace

from wordle_app.rules import Difficulty, Marks


@dataclass(frozen=True)
class Knowledge:
    rows_left: int
    difficulty: Difficulty
    history: tuple[tuple[str, Marks], ...] = ()

    def after(self, guess: str, marks: Marks) -> "Knowledge":
        return replace(self, rows_left=self.rows_left - 1, history=(*self.history, (guess, marks)))
