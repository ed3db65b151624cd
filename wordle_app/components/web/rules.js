// The rules again, for offline practice alone. The tests hold them to cases that `rules/` generates.
import { spokenRow } from "./spoken.js";
import { catalogueInUse, t } from "./text.js";

const RANK = { absent: 0, present: 1, correct: 2 };
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

const english = () => catalogueInUse().locale === "en";
const ordinal = (at) => (english() ? `${at + 1}${["st", "nd", "rd"][at] ?? "th"}` : at + 1);
/** Counts as its number, and in English reads as a word. */
const spelled = (count) => (english() ? { valueOf: () => count, toString: () => NUMBERS[count] } : count);
const times = (word, letter) => word.split(letter).length - 1;
const revealed = ({ word, marks }, letter) => marks.filter((mark, at) => word[at] === letter && mark !== "absent").length;
const tilesOf = (rows) => rows.flatMap((row) => row.marks.map((state, at) => ({ row, at, state, letter: row.word[at] })));

export function score(guess, answer) {
  const unmatched = [...answer].filter((letter, at) => letter !== guess[at]);
  return Array.from(guess, (letter, at) => {
    if (letter === answer[at]) return "correct";
    const found = unmatched.indexOf(letter);
    return found < 0 ? "absent" : (unmatched.splice(found, 1), "present");
  });
}

const rowsOf = ({ guesses, answer }) => guesses.map((word) => ({ word, marks: score(word, answer) }));

function unusedClue(guess, tiles) {
  const moved = tiles.find(({ at, state, letter }) => state === "correct" && guess[at] !== letter);
  if (moved) return t("{place} letter must be {letter}", { place: ordinal(moved.at), letter: moved.letter });
  for (const { letter } of tiles.filter(({ state }) => state !== "absent")) {
    const count = Math.max(...tiles.map(({ row }) => revealed(row, letter)));
    if (times(guess, letter) < count) return t("Guess must contain {letter}", "Guess must contain {count} {letter}s", { count: spelled(count), letter });
  }
}

function ruledOut(guess, tiles) {
  for (const { row, at, state, letter } of tiles) {
    const most = revealed(row, letter);
    if (state === "absent" && times(guess, letter) > most) {
      if (!most) return t("Guess can't contain {letter}", { letter });
      return t("Guess can't contain more than {count} {letter}", "Guess can't contain more than {count} {letter}s", { count: spelled(most), letter });
    }
    if (state !== "correct" && guess[at] === letter) return t("{place} letter can't be {letter}", { place: ordinal(at), letter });
  }
}

/** Why `guess` is refused, or "". */
export function objection(game, guess, isWord) {
  const { answer, guesses, difficulty } = game;
  const tiles = tilesOf(rowsOf(game));
  if (guess.length !== answer.length) return t("The word must have {count} letter", "The word must have {count} letters", { count: spelled(answer.length) });
  const broken = difficulty !== "normal" && (unusedClue(guess, tiles) || (difficulty === "strict" && ruledOut(guess, tiles)));
  return broken || (guesses.includes(guess) ? t("You have played that word") : isWord(guess) ? "" : t("Not in the word list"));
}

export function statusOf({ answer, guesses, rows, gaveUp }) {
  if (guesses.includes(answer)) return "won";
  return gaveUp || guesses.length >= rows ? "lost" : "playing";
}

function summary(tiles, keyMarks) {
  const { locale } = catalogueInUse();
  const either = new Intl.ListFormat(english() ? "en-GB" : locale, { type: "disjunction" });
  const placesOf = (wanted) => [...new Set(tiles.filter(wanted).map(({ at }) => at))].sort();
  const letters = Object.keys(keyMarks).sort();
  const absent = letters.filter((letter) => keyMarks[letter] === "absent");
  const placed = placesOf(({ state }) => state === "correct").map((at) => {
    const { letter } = tiles.find((tile) => tile.at === at && tile.state === "correct");
    return t("{place} letter is {letter}.", { place: ordinal(at), letter });
  });
  const misplaced = letters.flatMap((letter) => {
    const places = placesOf((tile) => tile.letter === letter && tile.state === "present").map((at) => `${ordinal(at)}`);
    return places.length ? t("{letter} is in the word, but not {places}.", { letter, places: either.format(places) }) : [];
  });
  return [...placed, ...misplaced, ...(absent.length ? [t("Not in the word: {letters}.", { letters: absent })] : [])].join(" ");
}

/** The vars that the State derives from a game. */
export function derived(game) {
  const rows = rowsOf(game);
  const tiles = tilesOf(rows);
  const status = statusOf(game);
  const keyMarks = {};
  for (const { letter, state } of tiles) if (!(RANK[keyMarks[letter]] > RANK[state])) keyMarks[letter] = state;
  const answer = status === "playing" ? "" : game.answer;
  return { status, answer, marks: rows.map(({ marks }) => marks), key_marks: keyMarks, clues: summary(tiles, keyMarks) };
}

export function lastRowSpoken(game) {
  return t("Row {number}: {tiles}.", { number: game.guesses.length, tiles: spokenRow(tilesOf(rowsOf(game).slice(-1))) });
}
