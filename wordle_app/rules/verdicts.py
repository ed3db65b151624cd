"""What is said of a finished game."""

from collections.abc import Mapping

from wordle_app.messages import Message
from wordle_app.rules.boards import AnyGame, boards_of
from wordle_app.rules.game import Status

ENOUGH_OTHERS = 5
"""With fewer, a percentage would say more than it knows."""


def verdict(game: AnyGame) -> Message:
    used, least = len(game.guesses), len(boards_of(game))
    if game.status is not Status.WON:
        return Message("Not this time")
    if used == least:
        return Message("First try!") if least == 1 else Message("Flawless!")
    if used == game.max_guesses:
        return Message("Just in time!")
    return Message("Brilliant!") if used <= least + 2 else Message("Well done!")


def among_others(others: Mapping[int, int], solved_in: int, *, today: bool) -> Message:
    """`others` counts their games by the guesses taken, with the lost under 0."""
    total, lost = sum(others.values()), others.get(0, 0)
    if not total:
        return Message("Nobody else has finished yet.")
    if total < ENOUGH_OTHERS:
        return Message(
            "{count} other has finished so far.",
            "{count} others have finished so far.",
            count=total,
        )
    beaten = lost + sum(games for turns, games in others.items() if turns > solved_in)
    percent = 100 * beaten // total if solved_in else 0
    if not percent:
        return Message("{percent}% of the others solved it.", percent=100 * (total - lost) // total)
    if today:
        return Message("You did better than {percent}% today.", percent=percent)
    return Message("You did better than {percent}% of players.", percent=percent)
