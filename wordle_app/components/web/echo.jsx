// Shows keys at once on top of the State's row, and resends those that a connection lost.
import { createContext, useContext, useEffect, useImperativeHandle, useReducer, useRef, useState } from "react";
import { testConnection, useConnection } from "./connection.js";
import { listen } from "./input.js";
import { EMPTY, KeyStream } from "./stream.js";
import "./game.css";

const NOTICE_MS = 2600;
const STALL_MS = 2000;
const MAX_STALL_MS = 8000;
const REFRESH_MS = 20 * 60 * 1000; // well inside the hour after which Reflex drops a tab's state
const LINGER_MS = 500;

const EchoContext = createContext(null);
const RowsContext = createContext(null);
export const useEcho = () => useContext(EchoContext);
export const useRows = () => useContext(RowsContext);

/** `next`, but keeping each part of `last` that is equal, so that a letter redraws only its row. */
function share(last, next) {
  if (last === next || !last || !next || typeof next !== "object") return next;
  const merged = Array.isArray(next) ? [] : {};
  let same = Object.keys(last).length === Object.keys(next).length;
  for (const key in next) {
    merged[key] = share(last[key], next[key]);
    same &&= merged[key] === last[key];
  }
  return same ? last : merged;
}

function useShared(value) {
  const kept = useRef(null);
  return (kept.current = share(kept.current, value));
}

function boardOf(game, typed) {
  return Array.from({ length: game.max_guesses }, (_, at) => {
    const ahead = at - game.guesses.length;
    const word = game.guesses[at] ?? typed[ahead] ?? "";
    const tiles = Array.from({ length: game.length }, (_, place) => ({
      letter: word[place] ?? "",
      state: game.marks[at]?.[place] ?? (word[place] ? "typed" : "empty"),
    }));
    return { tiles, current: ahead === 0, waiting: ahead >= 0 && ahead < typed.length - 1 };
  });
}

export function Echo({ game, length, rows, scene, locked, number, browser, id, className, ref, children, ...handlers }) {
  const root = useRef(null);
  useImperativeHandle(ref, () => root.current, []);
  const [stream] = useState(() => new KeyStream({ ...EMPTY, length, max_guesses: rows }));
  const [, redraw] = useReducer((count) => count + 1, 0);
  const [faded, setFaded] = useState(null);
  const [stalled, setStalled] = useState(false);
  const connection = useConnection();
  const joined = stream.accept(game);
  const shown = stream.game;

  const now = useRef(null);
  now.current = { ...handlers, browser, locked, joined, connection };

  const [wire] = useState(() => ({
    send({ number, key, seen, puzzle }) {
      const { onLetter, onBackspace, onEnter } = now.current;
      if (key === "ENTER") onEnter(number, seen, puzzle);
      else if (key === "BACKSPACE") onBackspace(number);
      else onLetter(number, key);
    },
    resume() {
      const { onResume, browser, connection } = now.current;
      if (connection.lost) return;
      wire.resumedAt = Date.now();
      wire.browser = JSON.stringify(browser?.());
      onResume({ ...stream.report(), browser: browser?.() });
      stream.pending.forEach(wire.send);
    },
    refresh() {
      const changed = JSON.stringify(now.current.browser?.()) !== wire.browser;
      if (changed || Date.now() - wire.resumedAt > REFRESH_MS) wire.resume();
    },
    press(key) {
      if (now.current.locked) return;
      wire.refresh();
      const press = stream.press(key);
      if (press && !now.current.connection.lost && !stream.game.checking) wire.send(press);
      redraw();
    },
    newGame() {
      stream.restart(true);
      wire.resume();
      redraw();
      root.current.focus({ preventScroll: true });
    },
  }));

  useEffect(() => listen(root.current, wire.press), []);
  // The first connection needs no report of its own: Reflex queues the one sent on mounting.
  useEffect(wire.resume, [Math.max(connection.epoch, 1), connection.lost, scene]);
  useEffect(() => void (stream.loaded && !joined && wire.resume()), [joined]);
  useEffect(() => void (shown.checks && stream.pending.forEach(wire.send)), [shown.checks]);

  // Another tab may have played meanwhile, and the date may have changed.
  useEffect(() => {
    const timer = setInterval(wire.refresh, 1000);
    window.addEventListener("focus", wire.resume);
    return () => {
      clearInterval(timer);
      window.removeEventListener("focus", wire.resume);
    };
  }, []);

  const waiting = !joined || stream.pending.length > 0 || shown.checking;
  useEffect(() => {
    setStalled(false);
    if (!waiting) return;
    let timer;
    const retry = (delay) => {
      timer = setTimeout(() => {
        setStalled(true);
        testConnection();
        if (now.current.connection.online) wire.resume();
        retry(Math.min(delay * 2, MAX_STALL_MS));
      }, delay);
    };
    retry(STALL_MS);
    return () => clearTimeout(timer);
  }, [waiting, shown.acked, shown.checking]);

  useEffect(() => {
    if (!shown.notice?.text) return;
    const timer = setTimeout(setFaded, Math.max(NOTICE_MS, shown.notice.text.length * 80), shown.notice);
    return () => clearTimeout(timer);
  }, [shown.notice]);

  // A game that ends before the player's eyes is reported once its tiles have come to rest.
  const played = useRef("");
  useEffect(() => {
    if (shown.status === "playing") played.current = shown.puzzle;
    if (shown.status === "playing" || played.current !== shown.puzzle) return;
    let timer;
    let wanted = true;
    const animations = root.current.getAnimations({ subtree: true });
    Promise.allSettled(animations.map((animation) => animation.finished)).then(() => {
      if (wanted) timer = setTimeout(() => now.current.onFinish?.(shown.puzzle), LINGER_MS);
    });
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [shown.status, shown.puzzle]);

  const board = useShared(boardOf(shown, stream.typedRows()));
  const { acked, row, ...settled } = shown;
  const view = useShared({
    ...settled,
    notice: shown.notice === faded ? null : shown.notice,
    loaded: stream.loaded,
    offline: connection.lost || (stalled && stream.loaded && stream.pending.length > 0 && !shown.checking),
    refusal: connection.refusal,
    newGame: wire.newGame,
  });

  return (
    <div
      ref={root}
      id={id}
      className={className ? `wordle ${className}` : "wordle"}
      role="group"
      aria-label="Word game"
      tabIndex={-1}
      data-game=""
      data-status={shown.status}
      data-ready={joined && connection.online && !locked}
      data-untouched={!stream.loaded && !stream.count && !stream.newGame ? "" : undefined}
      data-puzzle={(stream.loaded && number) || undefined}
      style={{ "--columns": shown.length, "--rows": shown.max_guesses }}
    >
      <EchoContext value={view}>
        <RowsContext value={board}>{children}</RowsContext>
      </EchoContext>
    </div>
  );
}
