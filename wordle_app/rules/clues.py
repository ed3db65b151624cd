"""The clues in words, for those who don't see the colours."""

from collections.abc import Callable, Sequence

from wordle_app.messages import Either, Message, Ordinal
from wordle_app.rules.boards import Boards
from wordle_app.rules.scoring import Mark, Marks, letter_marks, score_tiles

Say = Callable[[Message], str]
"""Puts a message into the reader's language."""


def describe_tile(letter: str, mark: Mark) -> Message:
    if mark is Mark.CORRECT:
        return Message("{letter} correct", letter=letter)
    if mark is Mark.PRESENT:
        return Message("{letter} present", letter=letter)
    return Message("{letter} absent", letter=letter)


def describe_row(word: str, marks: Marks, say: Say = str) -> str:
    """A scored row, letter by letter: "C correct, R absent, ..."."""
    return ", ".join(say(describe_tile(*tile)) for tile in zip(word, marks, strict=True))


def summarise(history: Sequence[tuple[str, Marks]], say: Say = str) -> str:
    """All that the rows so far have shown."""
    placed: dict[int, str] = {}
    misplaced: dict[str, set[int]] = {}
    for word, marks in history:
        for place, (letter, mark) in enumerate(zip(word, marks, strict=True), start=1):
            if mark is Mark.CORRECT:
                placed[place] = letter
            elif mark is Mark.PRESENT:
                misplaced.setdefault(letter, set()).add(place)
    sentences = [
        Message("{place} letter is {letter}.", place=Ordinal(place), letter=letter)
        for place, letter in sorted(placed.items())
    ]
    sentences += [
        Message(
            "{letter} is in the word, but not {places}.",
            letter=letter,
            places=Either(map(Ordinal, sorted(places))),
        )
        for letter, places in sorted(misplaced.items())
    ]
    if absent := sorted(key for key, mark in letter_marks(history).items() if mark is Mark.ABSENT):
        sentences.append(Message("Not in the word: {letters}.", letters=tuple(absent)))
    return " ".join(map(say, sentences or [Message("No clues yet.")]))


def describe_guess(game: Boards, say: Say = str) -> str:
    """The last guess on several boards, in short: what it solved, and where it did best."""
    word, count = game.guesses[-1], len(game.guesses)
    played = {
        number: score_tiles(word, board.answer)
        for number, board in enumerate(game.games, start=1)
        if len(board.guesses) == count
    }
    open_ = {number: marks for number, marks in played.items() if set(marks) != {Mark.CORRECT}}
    sentences = [
        Message("{word} solved board {number}.", word=word, number=n)
        for n in played.keys() - open_.keys()
    ]
    if open_:
        best = max(
            open_, key=lambda n: (open_[n].count(Mark.CORRECT), open_[n].count(Mark.PRESENT))
        )
        tiles = describe_row(word, open_[best], say)
        sentences.append(Message("Best on board {number}: {tiles}.", number=best, tiles=tiles))
    if not game.over:
        sentences += [
            Message("{count} board to go.", "{count} boards to go.", count=len(open_)),
            Message("{count} guess left.", "{count} guesses left.", count=game.max_guesses - count),
        ]
    return " ".join(map(say, sentences)).removesuffix(".")
