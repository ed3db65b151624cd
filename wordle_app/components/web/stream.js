// The keys that the server hasn't acknowledged yet, and the board as it will look once it has.
// Nothing here knows a word, a colour or the answer.
import { tilesOf } from "./alphabet.js";

const MAX_PENDING = 300;

const isLetter = (key) => key !== "ENTER" && key !== "BACKSPACE";

export const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (n) => (256 + n).toString(16).slice(1)).join("");

export class KeyStream {
  /** `blank` is the board's size and alphabet. `saved` is a game to show until the State's arrives. */
  constructor(blank, saved) {
    this.game = blank; // the State as last seen on this stream
    this.restart(false);
    Object.assign(this.game, saved);
    this.still = this.game.guesses.length; // rows that the player has seen turn over before
  }

  restart(newGame) {
    this.name = randomName();
    this.newGame = newGame;
    this.loaded = this.submitted = false;
    this.pending = [];
    this.asides = []; // what the page itself has to tell the player
    this.count = this.sent = this.still = 0;
    this.game = { ...this.game, ...EMPTY };
  }

  /** Type rows as `typedRows` gave them. */
  retype(rows) {
    rows.forEach((row, at) => [...(at ? ["ENTER"] : []), ...row].forEach((key) => this.press(key)));
  }

  /** Another State takes over. If nothing has been scored, what is typed goes to its game. */
  handOver() {
    if (this.game.guesses.length) return;
    const rows = this.typedRows();
    this.restart(this.newGame);
    this.retype(rows);
  }

  /** Take in the State's vars, unless they are blank or another page's. */
  accept(game) {
    if (game.stream !== this.name || game.acked < this.game.acked) return false;
    if (game.puzzle !== this.game.puzzle) this.still = 0;
    this.game = game;
    this.loaded = true;
    this.newGame = false;
    this.submitted ||= this.pending.some(({ number, key }) => key === "ENTER" && number <= game.acked);
    this.pending = this.pending.filter(({ number }) => number > game.acked);
    if (this.submitted && !game.checking) {
      this.submitted = false;
      this.makeWay();
    }
    return true;
  }

  /** If a word was refused after the player had begun the next, erase it and say so. */
  makeWay() {
    const { row, length, acked, notice } = this.game;
    if (row.length < length || !this.pending.length || !isLetter(this.pending[0].key)) return;
    const erasures = Array.from(row, () => ({ key: "BACKSPACE" }));
    this.pending = [...erasures, ...this.pending].map((press, at) => ({ ...press, number: acked + at + 1 }));
    this.count = acked + this.pending.length;
    this.asides = [...this.asides.slice(-2), { word: row, reason: notice?.text ?? "" }];
    this.explained = notice;
  }

  /** The unscored rows, supposing that each submitted word will be accepted. The last is open. */
  typedRows() {
    const { row, checking, length } = this.game;
    const rows = checking ? [row, ""] : [row];
    for (const { key } of this.pending) {
      const open = rows.pop();
      if (key === "BACKSPACE") rows.push(open.slice(0, -1));
      else if (key !== "ENTER") rows.push((open + key).slice(0, length));
      else rows.push(open, ...(open.length === length ? [""] : []));
    }
    return rows;
  }

  /** Queue ENTER, BACKSPACE or the tiles of what was typed, unless that can have no effect. */
  press(typed) {
    const { status, alphabet, puzzle } = this.game;
    if (status !== "playing" || this.pending.length >= MAX_PENDING) return;
    const keys = isLetter(typed) ? tilesOf(typed, alphabet) : [typed];
    if (keys === null) this.asides = [{ foreign: typed }];
    for (const key of keys ?? []) {
      const rows = this.typedRows();
      const seen = rows.at(-1);
      const repeatedEnter = key === "ENTER" && !seen && rows.length > 1;
      if (!repeatedEnter) this.pending.push({ number: ++this.count, key, seen, puzzle });
    }
  }

  /** The keys to send now. Those after an Enter wait for its verdict, which `makeWay` may need. */
  takeUnsent() {
    if (this.game.checking) return [];
    const end = this.pending.findIndex(({ key }) => key === "ENTER") + 1 || Infinity;
    const unsent = this.pending.slice(0, end).filter(({ number }) => number > this.sent);
    this.sent = unsent.at(-1)?.number ?? this.sent;
    return unsent;
  }

  /** What the server needs to carry on, even if it has forgotten this tab. Keys are then sent anew. */
  report() {
    const { acked, puzzle, row, guesses, marks } = this.game;
    const typedAhead = this.pending.length > 0;
    this.sent = acked;
    return { stream: this.name, acked, puzzle, row, guesses, marks, typedAhead, newGame: this.newGame };
  }
}

export const EMPTY = {
  acked: 0,
  puzzle: "",
  row: "",
  guesses: [],
  marks: [],
  boards: [],
  focus: 0,
  key_marks: {},
  status: "playing",
  checking: false,
  answer: "",
  clues: "",
  notice: null,
  caption: "",
  local: false,
};
