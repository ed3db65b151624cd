"""A word-guessing game for Reflex: a site to host, and a component to embed."""

from typing import TYPE_CHECKING, Any

from wordle_app.rules import GameResult, Language, Puzzle

if TYPE_CHECKING:
    from wordle_app.components.embedded import wordle_game

__all__ = ["GameResult", "Language", "Puzzle", "wordle_game"]


def __getattr__(name: str) -> Any:
    # Imported on demand, so that the rules, words and coach can be used without loading Reflex.
    if name == "wordle_game":
        from wordle_app.components.embedded import wordle_game

        return wordle_game
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
