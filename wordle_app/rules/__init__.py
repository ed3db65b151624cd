"""The rules of the game, in pure Python."""

from wordle_app.rules.boards import Boards
from wordle_app.rules.game import Game, GameResult, Puzzle, Status, checked_word
from wordle_app.rules.hard_mode import Difficulty, hard_mode_violation, strict_mode_violation
from wordle_app.rules.language import Language
from wordle_app.rules.puzzles import PuzzleId
from wordle_app.rules.scoring import History, Mark, Marks, letter_marks, score_guess

__all__ = [
    "Boards",
    "Difficulty",
    "Game",
    "GameResult",
    "History",
    "Language",
    "Mark",
    "Marks",
    "Puzzle",
    "PuzzleId",
    "Status",
    "checked_word",
    "hard_mode_violation",
    "letter_marks",
    "score_guess",
    "strict_mode_violation",
]
