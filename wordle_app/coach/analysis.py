"""Reports on games and hints for them."""

from functools import lru_cache
from statistics import fmean

import numpy as np

from wordle_app.coach import scores
from wordle_app.coach.adviser import Adviser
from wordle_app.coach.feedback import Words, clues_for, winning_clue
from wordle_app.coach.knowledge import Knowledge
from wordle_app.coach.pool import Pool
from wordle_app.coach.reasons import Choice, overlooked_clue, reason, unknown_word_reason
from wordle_app.coach.report import FEW_WORDS, TOP_SCORE, Hint, Report, RowReport
from wordle_app.rules import Game, Mark, Marks, checked_word, score_guess


def analyse(game: Game, answers: tuple[str, ...] | None = None) -> Report:
    """Judge each guess of a game. `answers` replaces the bundled answer list."""
    game = _checked(game)
    if not game.guesses:
        raise ValueError("A game needs at least one guess to be analysed")
    adviser = _adviser(len(game.answer), answers)
    known = start = Knowledge(game.max_guesses, game.difficulty)
    rows = []
    for guess, marks in game.history:
        rows.append(_row(adviser, known, guess, marks))
        known = known.after(guess, marks)
    # Finding the only word left takes no luck, and would pull every game's score towards 50.
    chancy = [row.luck for row in rows if row.words_before > 1 or row.luck != scores.EVEN_LUCK]
    return Report(
        answer=game.answer,
        rows=tuple(rows),
        skill=round(fmean(row.skill for row in rows)),
        luck=round(fmean(chancy or [scores.EVEN_LUCK])),
        coach_guesses=_own_game(adviser, start, game.answer),
    )


def hint(game: Game, answers: tuple[str, ...] | None = None) -> Hint:
    """The number of words left in a game, and the guess that the coach would play next."""
    game = _checked(game)
    if game.over:
        raise ValueError("This game is over")
    adviser = _adviser(len(game.answer), answers)
    known = Knowledge(game.max_guesses - len(game.guesses), game.difficulty, tuple(game.history))
    if words := len(adviser.pool.field(known)):
        return Hint(words, adviser.best(known).guess)
    return Hint(1, _probe(adviser.pool, known))


def _checked(game: Game) -> Game:
    answer = checked_word(game.answer)
    guesses = tuple(checked_word(guess, _only(len(answer))) for guess in game.guesses)
    if len(guesses) > game.max_guesses or answer in guesses[:-1]:
        raise ValueError("There are guesses after the end of the game")
    return Game(answer, game.max_guesses, game.difficulty, guesses, game.forfeited)


def _only(length: int) -> range:
    return range(length, length + 1)


@lru_cache(maxsize=8)
def _adviser(length: int, answers: tuple[str, ...] | None) -> Adviser:
    listed = sorted({checked_word(word, _only(length)) for word in answers or ()})
    return Adviser(Pool(length, listed))


def _row(adviser: Adviser, known: Knowledge, guess: str, marks: Marks) -> RowReport:
    words = adviser.pool.words
    field = words.take(adviser.pool.field(known))
    won = set(marks) == {Mark.CORRECT}
    after = [guess] if won else words.text[adviser.pool.field(known.after(guess, marks))].tolist()
    # Even when the coach knows no word that fits, the answer itself is still possible.
    words_before, words_after = max(1, len(field)), max(1, len(after))

    if len(field):
        played, best = adviser.outlook(known, guess), adviser.best(known)
        skill, choice = scores.skill(played, best), best.guess
        why = reason(
            known, len(field), _choice(field, played), _choice(field, best), skill, won=won
        )
    else:
        skill, choice = _judge_blind(adviser.pool, known, guess)
        why = unknown_word_reason(known, guess, won=won)
    could_have_left = scores.words_left(clues_for(guess, field), winning_clue(words.length))
    return RowReport(
        guess=guess,
        marks=marks,
        words_before=words_before,
        words_after=words_after,
        remaining=tuple(sorted(after)) if len(after) <= FEW_WORDS else (),
        skill=skill,
        luck=scores.luck(could_have_left, 0 if won else words_after),
        best=choice,
        reason=why,
    )


def _choice(field: Words, outlook: scores.Outlook) -> Choice:
    clues = clues_for(outlook.guess, field)
    sizes = np.unique(clues, return_counts=True)[1]
    return Choice(
        word=outlook.guess,
        possible=winning_clue(field.length) in clues,
        groups=len(sizes),
        mean_left=float(sizes @ sizes) / len(field),
        win_chance=outlook.win_chance,
    )


def _judge_blind(pool: Pool, known: Knowledge, guess: str) -> tuple[int, str]:
    """The skill and the best guess when no known word fits, as when the answer is a name."""
    if not overlooked_clue(known, guess):
        return TOP_SCORE, guess
    best = _probe(pool, known) or guess
    tested = {letter for word, _ in known.history for letter in word}
    new, most = len(set(guess) - tested), len(set(best) - tested)
    return TOP_SCORE if new >= most else round(TOP_SCORE * new / most), best


def _probe(pool: Pool, known: Knowledge) -> str:
    """The unplayed legal word that tests the most new letters, or "" if there is none."""
    legal = pool.words.take(pool.legal(known))
    played = [word for word, _ in known.history]
    untested = [letter for letter in range(26) if chr(ord("A") + letter) not in "".join(played)]
    order = np.argsort(-np.count_nonzero(legal.places[untested], axis=0), kind="stable")
    return next((word for word in legal.text[order] if word not in played), "")


def _own_game(adviser: Adviser, known: Knowledge, answer: str) -> tuple[str, ...]:
    guesses: list[str] = []
    while known.rows_left and answer not in guesses and len(adviser.pool.field(known)):
        guesses.append(adviser.best(known).guess)
        known = known.after(guesses[-1], score_guess(guesses[-1], answer))
    return tuple(guesses)
