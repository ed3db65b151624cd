"""One plain sentence on why a guess scored as it did."""

from dataclasses import dataclass

from wordle_app.coach.knowledge import Knowledge
from wordle_app.coach.report import TOP_SCORE
from wordle_app.rules import Mark, letter_marks, strict_mode_violation
from wordle_app.rules.wording import counted, listed

_CLOSE = 90
"""From this skill up, a guess that ignores a clue is a good probe rather than an oversight."""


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
) -> str:
    """Why `played` earned `skill` when `words` words were possible."""
    if won and not played.possible:
        return f"Well found: {played.word} isn't a word that the coach was expecting."
    if skill == TOP_SCORE:
        return _praise(known, words, played, best, won=won)
    if any(played.word == word for word, _ in known.history):
        return f"{played.word} had been played already, so it couldn't tell you anything new."
    overlooked = overlooked_clue(known, played.word)
    if words == 1:
        if overlooked:
            return f"{overlooked}, and {best.word} was the only word left."
        return f"{played.word} fits the clues, but {best.word} was the only likely answer left."
    if known.rows_left == 1:
        if overlooked:
            return f"{overlooked}, and the last row needs a possible answer, such as {best.word}."
        return f"{played.word} fits the clues, but isn't a likely answer, as {best.word} is."
    advantage = _advantage(words, played, best)
    # Ignoring a clue is no fault in itself if the coach's own guess does it too.
    if overlooked and skill < _CLOSE and best.possible:
        return f"{overlooked}; {best.word} fits them all and {advantage}."
    if skill >= _CLOSE:
        return f"A strong guess, though {best.word} {advantage}."
    marks = letter_marks(known.history)
    dead = [c for c in dict.fromkeys(played.word) if marks.get(c) is Mark.ABSENT]
    if len(dead) > sum(marks.get(c) is Mark.ABSENT for c in set(best.word)):
        return f"{listed(dead)} had already been ruled out; {best.word} {advantage}."
    if repeats := _needless_repeat(known, played.word, best.word):
        return f"Repeating the {repeats} tests fewer letters; {best.word} {advantage}."
    return f"{best.word} {advantage}."


def unknown_word_reason(known: Knowledge, guess: str, *, won: bool) -> str:
    """For a row played after the clues had ruled out every word that the coach knows."""
    if won:
        return f"Well found: {guess} isn't a word that the coach knows."
    if overlooked := overlooked_clue(known, guess):
        return f"{overlooked}, but no word that the coach knows fits them, so new letters help."
    return f"{guess} fits every clue, which no word that the coach knows does."


def overlooked_clue(known: Knowledge, guess: str) -> str | None:
    """The start of a sentence on why `guess` couldn't be the answer, or None if it could."""
    message = strict_mode_violation(guess, known.history)
    return message and f"To fit the earlier clues, the {message[0].lower()}{message[1:]}"


def _praise(known: Knowledge, words: int, played: Choice, best: Choice, *, won: bool) -> str:
    if words == 1:
        if won:
            return "Only one word was left, and you found it."
        return f"{played.word} was the only likely answer left, but this is a more unusual word."
    if played.possible and (words == 2 or known.rows_left == 1):
        return f"With {words:,} words left, {played.word} was as good a try as any."
    verdict = "The coach's choice too"
    if played.word != best.word:
        verdict = f"At least as good as the coach's {best.word}"
    if played.groups == words:
        return f"{verdict}: it tells all {words:,} words apart."
    return f"{verdict}: it splits {words:,} words into {counted(played.groups, 'group')}."


def _advantage(words: int, played: Choice, best: Choice) -> str:
    """What the coach's guess does better, to follow its name."""
    ours, theirs = round(100 * best.win_chance), round(100 * played.win_chance)
    if ours - theirs >= 3:
        return f"would win {ours}% of games from here, against {theirs}% for {played.word}"
    if best.groups == words > played.groups:
        return f"would have told all {words:,} words apart"
    if best.possible and not played.possible and best.groups >= played.groups and words <= 20:
        return "would have told you as much, with a chance of winning at once"
    left, left_by_player = _about(best.mean_left), _about(played.mean_left)
    if best.mean_left < played.mean_left and left != left_by_player:
        return f"leaves about {left} words on average, against {left_by_player} for {played.word}"
    if best.groups > played.groups:
        return f"splits the words into {best.groups:,} groups, against {played.groups:,}"
    if best.possible and not played.possible:
        return "could also have been the answer"
    return "leaves words that are easier to tell apart"


def _needless_repeat(known: Knowledge, guess: str, best: str) -> str | None:
    """An untested letter that `guess` uses twice, when the coach's guess has more variety."""
    tested = {letter for word, _ in known.history for letter in word}
    repeats = [letter for letter in guess if guess.count(letter) > 1 and letter not in tested]
    return repeats[0] if repeats and len(set(best)) > len(set(guess)) else None


def _about(number: float) -> str:
    return f"{number:,.0f}" if number >= 10 else f"{number:.1f}"
