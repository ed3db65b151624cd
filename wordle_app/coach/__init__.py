"""The solver and the analysis of games. Importing this package doesn't load NumPy."""

from typing import TYPE_CHECKING, Any

from wordle_app.coach.report import Hint, Report, RowReport

if TYPE_CHECKING:
    from wordle_app.coach.analysis import analyse, hint

__all__ = ["Hint", "Report", "RowReport", "analyse", "hint"]


def __getattr__(name: str) -> Any:
    if name in ("analyse", "hint"):
        from wordle_app.coach import analysis

        return getattr(analysis, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
