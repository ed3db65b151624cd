// Several boards in place of one. The State sends each board's colours, and which is in focus.
import { memo, useEffect, useLayoutEffect, useRef } from "react";
import { useEcho, useRows } from "./echo.jsx";
import { spokenLetter } from "./spoken.js";
import { t } from "./text.js";
import "./boards.css";

const MARKS = ["absent", "present", "correct"];
const MOST_THAT_FIT = 4;
const MOST_ON_A_KEY = 8;
const WIDE = "(min-aspect-ratio: 5/4) and (min-width: 50rem)"; // as in boards.css
const ON_PATCHES = "color:#fff;text-shadow:0 0 2px #000,0 0 3px #000;--wordle-cue:none";
const SCROLL_REST_MS = 150;

/** A board's played rows, from the text that `rules/tiles.py` packs them into. */
function unpack(packed, guesses, length) {
  const width = length > 5 ? 4 : 2;
  return guesses.slice(0, packed.length / width).map((word, at) => {
    const clue = parseInt(packed.slice(at * width, (at + 1) * width), 16);
    const tiles = [...word].map((letter, place) => ({ letter, state: MARKS[Math.floor(clue / 3 ** place) % 3] }));
    return Object.assign(tiles, { clue: word + clue });
  });
}

const isSolved = (rows) => Boolean(rows.at(-1)?.every(({ state }) => state === "correct"));

const Tile = memo(function Tile({ letter, state, place }) {
  const label = letter ? spokenLetter(letter, state) : t("empty");
  return (
    <div className="wordle-tile" role="img" aria-label={label} data-tile="" data-state={state} style={{ "--place": place }}>
      {letter}
    </div>
  );
});

function Row({ tiles, number, ...marks }) {
  return (
    <div className="wordle-row" role="group" aria-label={t("Row {number}", { number })} data-row="" {...marks}>
      {tiles.map(({ letter, state }, place) => <Tile key={place} letter={letter} state={state} place={place} />)}
    </div>
  );
}

/** Drawn again only if its own letters or colours change. There may be over a thousand. */
const PlayedRow = memo(
  ({ tiles, number, still, last }) => <Row tiles={tiles} number={number} data-still={still ? "" : undefined} data-last={last ? "" : undefined} />,
  (before, after) => before.tiles.clue === after.tiles.clue && before.still === after.still && before.last === after.last,
);

const OpenRow = memo(function OpenRow({ row, number, shake }) {
  const ahead = !row.current && !row.tiles[0].letter;
  return <Row tiles={row.tiles} number={number} aria-busy={row.waiting} data-shake={shake} data-ahead={ahead ? "" : undefined} />;
});

/** The rows still to play. Only these are drawn again for a key. */
function OpenRows({ played, shake, all }) {
  const rows = useRows().slice(played).filter((row) => all || row.current || row.tiles[0].letter);
  return rows.map((row, at) => <OpenRow key={played + at} row={row} number={played + at + 1} shake={row.current ? shake : undefined} />);
}

/** The row being typed, for when the boards' own have scrolled away. */
function Typing({ shake }) {
  const rows = useRows().filter((row) => row.tiles[0].state === "typed" || row.current);
  return (
    <div className="wordle-row boards-typing" aria-hidden="true" data-typing="" data-shake={shake}>
      {rows.at(-1)?.tiles.map(({ letter, state }, place) => (
        <div key={place} className="wordle-tile" data-state={state}>{letter}</div>
      ))}
    </div>
  );
}

function Board({ index, rows, status, answer, fresh, fits, focused, shake, onFocus }) {
  const number = index + 1;
  return (
    <div
      className="boards-board"
      role="group"
      aria-label={t("Board {number}", { number })}
      data-board=""
      data-status={status}
      data-focus={focused ? "" : undefined}
      style={{ "--shown": status === "won" ? 1 : rows.length + 1 }}
      onClick={() => onFocus(index)}
    >
      {!fits && <b aria-hidden="true">{number}</b>}
      {rows.map((tiles, at) => (
        <PlayedRow key={at} tiles={tiles} number={at + 1} still={at < fresh} last={at === rows.length - 1} />
      ))}
      {status === "playing" && <OpenRows played={rows.length} shake={shake} all={fits} />}
      {status === "lost" && <p data-answer="">{answer}</p>}
    </div>
  );
}

/** Styles that paint each key with a patch for each board, laid out `across` to a line as the boards are. */
function keyStyles(boards, across, direction) {
  const down = Math.ceil(boards.length / across);
  const best = boards.map((rows) => {
    const ranks = {};
    for (const { letter, state } of rows.flat()) ranks[letter] = Math.max(ranks[letter] ?? 0, MARKS.indexOf(state));
    return ranks;
  });
  const letters = new Set(best.flatMap(Object.keys));
  const patch = (letter) => (ranks, at) => {
    const colour = `var(--wordle-${MARKS[isSolved(boards[at]) ? 0 : (ranks[letter] ?? 0)]})`;
    const column = direction === "rtl" ? across - 1 - (at % across) : at % across;
    const place = `${(column * 100) / (across - 1)}% ${(Math.floor(at / across) * 100) / (down - 1 || 1)}%`;
    return `linear-gradient(${colour},${colour}) ${place}/${100 / across}% ${100 / down}% no-repeat padding-box`;
  };
  const rule = (letter) => `.wordle .wordle-key[data-key="${letter}"]{background:${best.map(patch(letter))},var(--wordle-absent) padding-box;${ON_PATCHES}}`;
  return [...letters].map(rule).join("");
}

/** A constructed sheet, since the content security policy allows no <style>. */
function useKeyPatches(boards, direction) {
  const count = boards.length;
  const narrow = count <= MOST_THAT_FIT ? keyStyles(boards, 2, direction) : "";
  const wide = count <= MOST_ON_A_KEY ? keyStyles(boards, Math.min(count, 4), direction) : "";
  useLayoutEffect(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`${narrow}@media ${WIDE}{${wide}}`);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return () => void (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet));
  }, [narrow, wide]);
}

/** `count` is the number of boards to draw until the game has loaded. */
export function Boards({ count, onFocus }) {
  const game = useEcho();
  const { guesses, length, focus, notice } = game;
  const packed = game.boards?.length ? game.boards : Array(count).fill("");
  const boards = packed.map((each) => unpack(each, guesses, length));
  const statuses = boards.map((rows) => (isSolved(rows) ? "won" : game.status));
  const fits = boards.length <= MOST_THAT_FIT;
  const shake = notice?.shake ? notice.id % 2 : undefined;
  const playing = game.status === "playing";

  useKeyPatches(boards, game.alphabet.direction);

  // Rows that were there when the game loaded don't turn over again. Of many boards, only the last does.
  const first = useRef({});
  if (first.current.puzzle !== game.puzzle) first.current = { puzzle: game.puzzle, rows: guesses.length };

  const field = useRef(null);
  useLayoutEffect(() => void (field.current.closest("[data-game]").dataset.several = ""), []);
  const show = (index) => field.current.children[index]?.scrollIntoView({ block: "end" });
  useEffect(() => void (fits || !playing || !guesses.length || show(focus)), [guesses.length]);

  // A scroll may come to rest before the State has confirmed the board that was chosen.
  const chosen = useRef(focus);
  useEffect(() => void (chosen.current = focus), [focus, guesses.length]);
  function choose(index) {
    if (statuses[index] === "playing") chosen.current = index;
    onFocus(index);
  }

  // The keys follow the boards in view, once a scroll has left the one in focus behind.
  const resting = useRef(null);
  function follow() {
    const frame = field.current?.getBoundingClientRect();
    const inView = (board) => {
      const { top, bottom } = board.getBoundingClientRect();
      return board.dataset.status === "playing" && bottom > frame.top + 40 && top < frame.bottom - 40;
    };
    const elements = [...(field.current?.children ?? [])];
    const current = elements[chosen.current];
    if (current && !inView(current) && elements.some(inView)) choose(elements.findIndex(inView));
  }

  // With two lines of boards, a row still to come takes half the height of one that has letters.
  const thin = boards.length > 2 ? 0.5 : 1;
  const shares = guesses.length + 1 + (playing ? (game.max_guesses - guesses.length - 1) * thin : 0);
  return (
    <div className="boards" translate="no" data-fits={fits} data-few={boards.length <= MOST_ON_A_KEY} style={{ "--boards": boards.length, "--shares": shares, "--thin": thin }}>
      <div className="boards-strip" dir={game.alphabet.direction} role="group" aria-label={t("Boards")}>
        {statuses.map((status, at) => (
          <button
            key={at}
            type="button"
            aria-label={status === "won" ? t("Board {number}, solved", { number: at + 1 }) : t("Clues of board {number}", { number: at + 1 })}
            aria-pressed={playing && at === focus}
            data-progress={status}
            onClick={() => (choose(at), fits || show(at))}
          >
            {status === "won" ? "✓" : at + 1}
          </button>
        ))}
      </div>
      <div
        ref={field}
        className="boards-field"
        dir={game.alphabet.direction}
        tabIndex={fits ? undefined : 0}
        onScroll={() => (clearTimeout(resting.current), (resting.current = setTimeout(follow, SCROLL_REST_MS)))}
      >
        {boards.map((rows, at) => (
          <Board
            key={at}
            index={at}
            rows={rows}
            status={statuses[at]}
            answer={game.answer.split(" ")[at]}
            fresh={fits ? first.current.rows : Math.max(first.current.rows, guesses.length - 1)}
            fits={fits}
            focused={playing && at === focus}
            shake={shake}
            onFocus={choose}
          />
        ))}
      </div>
      {!fits && playing && (
        <div className="boards-foot" dir={game.alphabet.direction}>
          <Typing shake={shake} />
          <span>{guesses.length + 1}/{game.max_guesses}</span>
        </div>
      )}
    </div>
  );
}
