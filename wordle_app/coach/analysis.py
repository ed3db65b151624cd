"""Reports on games and hints for them."""

from functools import lru_cache

import numpy as np

from wordle_app.coach import scores
from wordle_app.coach.adviser import Adviser
from wordle_app.coach.boards import BoardsAdviser
from wordle_app.coach.feedback import Words, clues_for, winning_clue
from wordle_app.coach.knowledge import Knowledge
from wordle_app.coach.pool import Pool
from wordle_app.coach.reasons import Choice, Why, reason, tells_more, well_found, with_pick
from wordle_app.coach.report import FEW_WORDS, TOP_SCORE, Hint, Report, RowReport
from wordle_app.messages import Message
from wordle_app.rules import Boards, Difficulty, Language, Mark, Marks, checked_word
from wordle_app.rules.boards import AnyGame, game_of
from wordle_app.rules.language import as_language
from wordle_app.rules.scoring import score_tiles

Answers = tuple[str, ...] | None


def analyse(game: AnyGame, answers: Answers = None, language: Language | str = "en") -> Report:
    """Judge each guess of a game. `answers` replaces the language's answer list."""
    game, adviser, of_boards = _prepared(game, answers, as_language(language))
    if not game.guesses:
        raise ValueError("A game needs at least one guess to be analysed")
    if isinstance(game, Boards):
        return of_boards.report(game)
    known = start = Knowledge(game.max_guesses, game.difficulty)
    rows = []
    for guess, marks in game.history:
        rows.append(_row(adviser, known, guess, marks))
        known = known.after(guess, marks)
    return Report.of(game.answer, rows, _own_game(adviser, start, game.answer))


def hint(game: AnyGame, answers: Answers = None, language: Language | str = "en") -> Hint:
    """The number of words left in a game, and the guess that the coach would play next."""
    game, adviser, of_boards = _prepared(game, answers, as_language(language))
    if game.over:
        raise ValueError("This game is over")
    if isinstance(game, Boards):
        return of_boards.hint(game)
    known = Knowledge(game.max_guesses - len(game.guesses), game.difficulty, tuple(game.history))
    field = adviser.pool.words.text[adviser.pool.field(known)]
    guess = adviser.best(known).guess if len(field) else _probe(adviser.pool, known)
    return Hint(max(1, len(field)), guess, possible=guess in field)


def _prepared(
    game: AnyGame, answers: Answers, language: Language
) -> tuple[AnyGame, Adviser, BoardsAdviser]:
    """The game, checked and normalised, and those who can judge it."""
    words = [checked_word(word, language=language) for word in game.answer.split() or [""]]
    length = len(words[0])
    guesses = tuple(checked_word(guess, _only(length), language) for guess in game.guesses)
    if len(guesses) > game.max_guesses or set(words) <= set(guesses[:-1]):
        raise ValueError("There are guesses after the end of the game")
    checked = game_of(words, game.max_guesses, game.difficulty, guesses, game.forfeited)
    return checked, *_advisers(length, answers, language)


def _only(length: int) -> range:
    return range(length, length + 1)


@lru_cache(maxsize=8)
def _advisers(length: int, answers: Answers, language: Language) -> tuple[Adviser, BoardsAdviser]:
    listed = sorted({checked_word(word, _only(length), language) for word in answers or ()})
    pool = Pool(length, listed, language)
    return Adviser(pool), BoardsAdviser(pool)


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
        skill, choice, why = _judge_blind(adviser.pool, known, guess)
        why = (well_found(guess),) if won else why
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
        why=why,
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


def _judge_blind(pool: Pool, known: Knowledge, guess: str) -> tuple[int, str, Why]:
    """The skill and the best guess when no known word fits, as when the answer is a name."""
    best = _probe(pool, known) or guess
    tested = {letter for word, _ in known.history for letter in word}
    new, most = len(set(guess) - tested), len(set(best) - tested)
    if new >= most or not Difficulty.STRICT.objection(guess, known.history):
        return TOP_SCORE, guess, (Message("No word that the coach knows fits the clues."),)
    return round(TOP_SCORE * new / most), best, with_pick(tells_more(best), possible=False)


def _probe(pool: Pool, known: Knowledge) -> str:
    """The unplayed legal word that tests the most new letters, or "" if there is none."""
    played = [word for word, _ in known.history]
    tested = set("".join(played))
    unplayed = (word for word in pool.words.text[pool.legal(known)] if word not in played)
    return max(unplayed, key=lambda word: len(set(word) - tested), default="")


def _own_game(adviser: Adviser, known: Knowledge, answer: str) -> tuple[str, ...]:
    guesses: list[str] = []
    while known.rows_left and answer not in guesses and len(adviser.pool.field(known)):
        guesses.append(adviser.best(known).guess)
        known = known.after(guesses[-1], score_tiles(guesses[-1], answer))
    return tuple(guesses)
