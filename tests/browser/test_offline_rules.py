"""The rules of offline practice, against cases that the Python rules generate."""

import json
import random
import re

import pytest

from wordle_app.components.web import WEB
from wordle_app.rules import Difficulty, Game, letter_marks
from wordle_app.rules.clues import describe_row, summarise

REACT = "const createContext = () => null, use = () => null;"


def cases(letters, count=1500):
    """Few letters make many repeats, which is where scoring and hard mode go wrong."""
    chance = random.Random(letters)
    for _ in range(count):
        length = chance.randint(4, 8)
        answer, *guesses, guess = (
            "".join(chance.choices(letters, k=length)) for _ in range(chance.randint(3, 6))
        )
        guess = chance.choice([guess, guess[1:], answer, guess[0] + answer[1:], answer[::-1]])
        yield Game(answer, 4, chance.choice(list(Difficulty)), tuple(guesses)), guess


def verdict(game, guess):
    repeated = "You have played that word" if guess in game.guesses else ""
    return {
        "status": game.status,
        "answer": game.answer if game.over else "",
        "marks": [list(marks) for _, marks in game.history],
        "key_marks": letter_marks(game.history),
        "clues": summarise(game.history),
        "spoken": f"Row {len(game.guesses)}: {describe_row(*game.history[-1])}.",
        "refusal": "" if game.over else game.refusal(guess) or repeated,
    }


@pytest.mark.parametrize("letters", ["ABC", "AEIRST", "IİßÑS", "ابتث"])
def test_scores_refusals_and_clues_are_those_of_the_server(page, letters):
    files = "\n".join(
        (WEB / f"{name}.js").read_text("utf-8") for name in ("text", "spoken", "rules")
    )
    source = REACT + re.sub(r"^import .*|^export ", "", files, flags=re.MULTILINE)
    played = list(cases(letters))
    verdicts = page.evaluate(
        f"""cases => {{ {source}
          return JSON.stringify(JSON.parse(cases).map(([answer, difficulty, guesses, guess]) => {{
            const game = {{answer, difficulty, guesses, rows: 4}};
            const refusal = statusOf(game) === "playing" ? objection(game, guess, () => true) : "";
            return {{...derived(game), spoken: lastRowSpoken(game), refusal}};
          }})) }}""",
        json.dumps([[game.answer, game.difficulty, game.guesses, guess] for game, guess in played]),
    )
    for case, found in zip(played, json.loads(verdicts), strict=True):
        assert found == verdict(*case), case
