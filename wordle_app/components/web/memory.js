// The site's boards as the player left them, to show until the server has answered.
import { KeyStream } from "./stream.js";

const BOARDS = "wordle.boards";
const BOARDS_KEPT = 6;

export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function savedBoards() {
  try {
    return JSON.parse(localStorage.getItem(BOARDS)).filter(({ game }) => game.guesses.map && game.alphabet.keyboards);
  } catch {
    return [];
  }
}

/** Whose boards they are, and the settings that give a new one its size. */
function owner() {
  const { guesses, practiceLength, practiceGuesses } = window.wordleSettings();
  return { player: localStorage.getItem("wordle.secret")?.slice(0, 8), sizes: [guesses, practiceLength, practiceGuesses].join("") };
}

function recall(path, blank) {
  const { player, sizes } = owner();
  const alphabet = JSON.parse(document.documentElement.dataset.alphabet ?? null) ?? blank.alphabet;
  const saved = savedBoards().find((each) => each.path === path && each.player === player);
  if (!saved || (saved.sizes !== sizes && !saved.game.guesses.length)) return new KeyStream({ ...blank, alphabet });
  const { game, markup } = saved;
  const day = game.puzzle.match(/\d{4}-\d\d-\d\d/)?.[0];
  // A daily that is past, or another game that is over, gives way to a new one of the same size.
  const current = day ? day === today() || path.includes(day) : game.status === "playing";
  return Object.assign(new KeyStream(game, current && game), { markup, sized: true });
}

export const memory = {
  /** The page's stream. It passes from `early.js` to the echo, and outlives a remounting. */
  open(blank) {
    const path = location.pathname;
    const stream = window.wordleStream?.path === path ? window.wordleStream : recall(path, blank);
    return (window.wordleStream = Object.assign(stream, { path, open: true }));
  },
  close(stream) {
    stream.open = false;
    queueMicrotask(() => stream.open || window.wordleStream !== stream || delete window.wordleStream);
  },
  /** Enter is left out, so that no word is played later unseen. */
  keep(stream, root) {
    const { path, loaded } = stream;
    if (!loaded && !stream.game.puzzle) return;
    const game = { ...stream.game, row: stream.typedRows()[0], acked: 0, checking: false, notice: null };
    const board = { path, ...owner(), game, markup: root.querySelector(".wordle-stage")?.innerHTML };
    const others = savedBoards().filter((each) => each.path !== path);
    try {
      localStorage.setItem(BOARDS, JSON.stringify([board, ...others].slice(0, BOARDS_KEPT)));
    } catch {} // storage is full
  },
};

export const forgetBoards = () => localStorage.removeItem(BOARDS);
