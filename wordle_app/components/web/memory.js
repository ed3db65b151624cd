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
  const page = document.documentElement.dataset;
  const alphabet = JSON.parse(page.alphabet ?? null) ?? blank.alphabet;
  const rows = blank.max_guesses === 5 && page.guesses === "6" ? 6 : blank.max_guesses;
  const saved = savedBoards().find((each) => each.path === path && each.player === player);
  if (!saved || (saved.sizes !== sizes && !saved.game.guesses.length)) return new KeyStream({ ...blank, alphabet, max_guesses: rows });
  const { game, markup, ahead = [] } = saved;
  const day = game.puzzle.match(/\d{4}-\d\d-\d\d/)?.[0];
  // A daily that is past, or another game that is over, gives way to a new one of the same size.
  const current = day ? day === today() || path.includes(day) : game.status === "playing" && (game.puzzle || saved.day === today());
  const stream = new KeyStream(game, current && game);
  if (current) stream.retype(["", ...ahead]);
  return Object.assign(stream, { markup, sized: true });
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
  /** An Enter is kept only if it is `unsent`. Otherwise the server may have had it. */
  keep(stream, root, unsent) {
    const { path, loaded } = stream;
    if (!loaded && !stream.game.puzzle && !unsent) return;
    const [row, ...ahead] = stream.typedRows();
    const game = { ...stream.game, row, acked: 0, checking: false, notice: null };
    const board = { path, ...owner(), day: today(), game, ahead: unsent ? ahead : [], markup: root.querySelector(".wordle-stage")?.innerHTML };
    const others = savedBoards().filter((each) => each.path !== path);
    try {
      localStorage.setItem(BOARDS, JSON.stringify([board, ...others].slice(0, BOARDS_KEPT)));
    } catch {} // storage is full
  },
};

export const forgetBoards = () => [BOARDS, "wordle.offline"].forEach((name) => localStorage.removeItem(name));
