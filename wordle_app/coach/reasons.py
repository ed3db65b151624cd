"""One line on why a guess scored as it did."""

from dataclasses import dataclass

from wordle_app.coach.knowledge import Knowledge
from wordle_app.coach.report import TOP_SCORE
from wordle_app.messages import Message

ONLY_TESTS = Message("It can't be the answer, and only tests letters.")

Why = tuple[Message, ...]


@dataclass(frozen=True)
class Choice:
    """What a guess does to the field."""

    word: str
    possible: bool
    """It is one of the field's words."""
    groups: int
    mean_left: float
    """The words still possible after it, on average."""
    win_chance: float


def reason(
    known: Knowledge, words: int, played: Choice, best: Choice, skill: int, *, won: bool
) -> Why:
    """Why `played` earned `skill` when `words` words were possible."""
    if won and not played.possible:
        return (well_found(played.word),)
    if won and words == 1:
        return (Message("Only one word was left, and you found it."),)
    if skill == TOP_SCORE:
        said = praise(played.word, best.word)
    elif words == 1:
        said = Message("{pick} was the only likely word left.", pick=best.word)
    elif known.rows_left == 1:
        said = Message("The last row needs a likely answer, such as {pick}.", pick=best.word)
    else:
        said = _advantage(words, played, best)
    return with_pick(said, possible=best.possible)


def with_pick(said: Message, *, possible: bool) -> Why:
    """For a line about the coach's pick."""
    return (said,) if possible else (said, ONLY_TESTS)


def well_found(word: str) -> Message:
    return Message("Well found: the coach wasn't expecting {word}.", word=word)


def praise(played: str, pick: str) -> Message:
    if played == pick:
        return Message("The coach's choice too.")
    return Message("As good as the coach's {pick}.", pick=pick)


def tells_more(pick: str) -> Message:
    return Message("{pick} would have told you more.", pick=pick)


def _advantage(words: int, played: Choice, best: Choice) -> Message:
    pick, ours, theirs = best.word, round(100 * best.win_chance), round(100 * played.win_chance)
    if ours - theirs >= 3:
        return Message(
            "{pick} wins {best}% of games from here, against your {own}%.",
            pick=pick,
            best=ours,
            own=theirs,
        )
    if best.groups == words > played.groups:
        return Message("{pick} tells all the words apart.", pick=pick)
    if round(best.mean_left) < round(played.mean_left):
        return Message(
            "{pick} leaves {count} word on average, against your {own}.",
            "{pick} leaves {count} words on average, against your {own}.",
            pick=pick,
            count=round(best.mean_left),
            own=round(played.mean_left),
        )
    if best.possible and not played.possible:
        return Message("{pick} could also have been the answer.", pick=pick)
    return tells_more(pick)
