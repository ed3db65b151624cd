// Takes keys from the first paint until the echo has loaded. `start.jsx` puts it into the HTML.
import { keyboardOf } from "./alphabet.js";
import { listen } from "./input.js";
import { memory } from "./memory.js";

const all = (within, selector) => [...within.querySelectorAll(selector)];

function drawKeyboard(keyboard, { alphabet, key_marks }) {
  const { name, rows, width } = keyboardOf(alphabet, document.documentElement.dataset.keyboard);
  const keys = all(keyboard, "[data-key]");
  const [enter, backspace] = ["ENTER", "BACKSPACE"].map((wanted) => keys.find((key) => key.dataset.key === wanted));
  const lines = rows.map((letters) => {
    const line = document.createElement("div");
    for (const letter of letters) {
      const key = line.appendChild(keys[0].cloneNode());
      key.textContent = key.ariaLabel = key.dataset.key = letter;
      key.dataset.state = key_marks[letter] ?? "unused";
    }
    return line;
  });
  lines.at(-1).prepend(enter);
  lines.at(-1).append(backspace);
  keyboard.replaceChildren(...lines);
  Object.assign(keyboard.dataset, { layout: name, narrow: width > 10 });
  keyboard.style.setProperty("--keys", width);
}

function drawRows(root, stream) {
  const { guesses } = stream.game;
  const typed = stream.typedRows();
  if (stream.sized || stream.count) delete root.dataset.untouched;
  for (const board of all(root, ".wordle-board")) {
    if (!guesses.length && board.dataset.status) board.dataset.status = "playing";
    all(board, "[data-row]").forEach((row, at) => {
      row.removeAttribute("data-shake");
      if (at < guesses.length) return (row.dataset.still = "");
      const word = board.closest("[data-status]").dataset.status === "playing" && typed[at - guesses.length];
      all(row, "[data-tile]").forEach((tile, place) => {
        const letter = word?.[place] ?? "";
        if (letter || tile.textContent) tile.textContent = tile.ariaLabel = letter;
        tile.dataset.state = letter ? "typed" : "empty";
      });
    });
  }
}

export function startEarly(script, blank) {
  const root = script.closest("[data-game]");
  script.remove(); // which shows the game
  const stream = memory.open(blank);
  const { game, markup } = stream;
  const { practiceLength, practiceGuesses } = window.wordleSettings();
  stream.sized ||= !(practiceLength || practiceGuesses);
  const lastRow = all(root, "[data-row]").at(-1);
  if (markup) root.querySelector(".wordle-stage").innerHTML = markup;
  else if (game.max_guesses > blank.max_guesses) lastRow.after(lastRow.cloneNode(true));
  Object.assign(root, { lang: game.alphabet.code, dir: game.alphabet.direction });
  root.dataset.status = game.status;
  root.style.setProperty("--columns", game.length);
  root.style.setProperty("--rows", game.max_guesses);
  drawKeyboard(root.querySelector(".wordle-keys"), game);
  drawRows(root, stream);
  listen(root, (key) => (stream.press(key), drawRows(root, stream)), true);
}
