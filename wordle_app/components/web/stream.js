// The keys that the server hasn't acknowledged yet, and the board as it will look once it has.
// Nothing here knows a word, a colour or the answer.

const MAX_PENDING = 300;

const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (n) => (256 + n).toString(16).slice(1)).join("");

export class KeyStream {
  constructor(blank) {
    this.game = blank; // the State as last seen on this stream
    this.restart(false);
  }

  restart(newGame) {
    this.name = randomName();
    this.newGame = newGame;
    this.loaded = false;
    this.pending = [];
    this.count = 0;
    this.game = { ...this.game, ...EMPTY };
  }

  /** Take in the State's vars, unless they are blank or another page's. */
  accept(game) {
    if (game.stream !== this.name || game.acked < this.game.acked) return false;
    this.game = game;
    this.loaded = true;
    this.newGame = false;
    this.pending = this.pending.filter(({ number }) => number > game.acked);
    return true;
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

  /** Queue a key, and return it with its number; or nothing, if it can have no effect. */
  press(key) {
    if (this.game.status !== "playing" || this.pending.length >= MAX_PENDING) return null;
    const rows = this.typedRows();
    const seen = rows.at(-1);
    const repeatedEnter = key === "ENTER" && !seen && rows.length > 1;
    if (repeatedEnter) return null;
    const press = { number: ++this.count, key, seen, puzzle: this.game.puzzle };
    this.pending.push(press);
    return press;
  }

  /** What the server needs to carry on, even if it has forgotten this tab. */
  report() {
    const { acked, puzzle, row, guesses, marks } = this.game;
    const typedAhead = this.pending.length > 0;
    return { stream: this.name, acked, puzzle, row, guesses, marks, typedAhead, newGame: this.newGame };
  }
}

export const EMPTY = {
  acked: 0,
  puzzle: "",
  row: "",
  guesses: [],
  marks: [],
  key_marks: {},
  status: "playing",
  checking: false,
  answer: "",
  clues: "",
  notice: null,
};
