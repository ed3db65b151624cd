// Shows keys at once on top of the State's row, and resends those that a connection lost.
import { createContext, useContext, useEffect, useImperativeHandle, useLayoutEffect, useReducer, useRef, useState } from "react";
import { testConnection, useConnection } from "./connection.js";
import { listen } from "./input.js";
import { KeyStream } from "./stream.js";
import { catalogueInUse, t } from "./text.js";
import "./game.css";

const NOTICE_MS = 2600;
const STALL_MS = 2000;
const MAX_STALL_MS = 8000;
const REFRESH_MS = 20 * 60 * 1000; // well inside the hour after which Reflex drops a tab's state
const LINGER_MS = 500;
const KEEP_MS = 150;
const NEARBY = { online: true, lost: false, epoch: 0, refusal: "" }; // the connection to a stand-in
const UNTOUCHED = { __html: "" }; // has React leave an element's HTML as it finds it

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

function boardOf(stream) {
  const { game, still } = stream;
  const typed = stream.typedRows();
  return Array.from({ length: game.max_guesses }, (_, at) => {
    const ahead = at - game.guesses.length;
    const word = game.guesses[at] ?? typed[ahead] ?? "";
    const tiles = Array.from({ length: game.length }, (_, place) => ({
      letter: word[place] ?? "",
      state: game.marks[at]?.[place] ?? (word[place] ? "typed" : "empty"),
    }));
    return { tiles, still: at < still, current: ahead === 0, waiting: ahead >= 0 && ahead < typed.length - 1 };
  });
}

/** Sends a stream's keys and reports. `now` holds the echo's latest props. */
function wireOf(stream, now, redraw) {
  const wire = {
    stream,
    flush() {
      const { onLetter, onBackspace, onEnter, connection } = now.current;
      if (connection.lost || !wire.resumedAt) return;
      for (const { number, key, seen, puzzle } of wire.stream.takeUnsent()) {
        if (key === "ENTER") onEnter(number, seen, puzzle);
        else if (key === "BACKSPACE") onBackspace(number);
        else onLetter(number, key);
      }
    },
    resume() {
      const { onResume, browser, connection, standIn } = now.current;
      // A remembered offline game waits for its stand-in to load.
      if (connection.lost || (wire.stream.game.local && standIn === undefined)) return;
      wire.resumedAt = Date.now();
      wire.browser = JSON.stringify(browser?.());
      onResume({ ...wire.stream.report(), browser: browser?.() });
      wire.flush();
    },
    refresh() {
      const changed = JSON.stringify(now.current.browser?.()) !== wire.browser;
      if (changed || Date.now() - wire.resumedAt > REFRESH_MS) wire.resume();
    },
    press(key) {
      if (now.current.locked) return;
      wire.refresh();
      wire.stream.press(key);
      wire.flush();
      redraw();
    },
    keep() {
      const { memory, root, connection } = now.current;
      if (root.current) memory?.keep(wire.stream, root.current, connection.lost);
    },
    newGame() {
      wire.stream.restart(true);
      wire.resume();
      redraw();
      now.current.root.current.focus({ preventScroll: true });
    },
  };
  return wire;
}

export function Echo({ game, length, rows, alphabet, scene, locked, number, browser, memory, id, className, ref, children, ...handlers }) {
  const root = useRef(null);
  useImperativeHandle(ref, () => root.current, []);
  const now = useRef(null);
  const blank = { length, max_guesses: rows, alphabet };
  const [, redraw] = useReducer((count) => count + 1, 0);
  const [wire] = useState(() => wireOf(new KeyStream(blank), now, redraw));
  const [started, setStarted] = useState(false);
  const [faded, setFaded] = useState(null);
  const [stalled, setStalled] = useState(false);
  // Offline practice may stand in for the State, with vars and handlers of its own.
  const [standIn, setStandIn] = useState(undefined);
  const network = useConnection();
  const connection = standIn ? NEARBY : network;
  const { stream } = wire;
  const joined = stream.accept(standIn?.game ?? game);
  const shown = stream.game;
  now.current = { ...(standIn ?? handlers), root, browser, memory, locked, connection, standIn };

  // One step, before anything is painted or pressed: take the stream and the keys, and redraw.
  useLayoutEffect(() => {
    if (memory) wire.stream = memory.open(blank);
    const stop = listen(root.current, wire.press);
    setStarted(true);
    return () => {
      stop();
      wire.keep();
      memory?.close(wire.stream);
    };
  }, []);

  useEffect(() => void (standIn === undefined || wire.stream.handOver()), [Boolean(standIn)]);
  // The first connection needs no report of its own: Reflex queues the one sent on mounting.
  useEffect(wire.resume, [Math.max(connection.epoch, 1), connection.lost, scene, standIn && true]);
  useEffect(() => void (stream.loaded && !joined && wire.resume()), [joined]);
  useEffect(wire.flush);

  // Another tab may have played meanwhile, and the date or the settings may have changed.
  useEffect(() => {
    const timer = setInterval(wire.refresh, 1000);
    const stop = new AbortController();
    const on = (type, handler) => addEventListener(type, handler, { signal: stop.signal });
    on("focus", wire.resume);
    on("wordle:settings", wire.refresh);
    on("pagehide", wire.keep);
    on("visibilitychange", wire.keep); // a phone may end a hidden page without a word
    return () => (clearInterval(timer), stop.abort());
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

  useEffect(() => {
    if (!stream.asides.length) return;
    const timer = setTimeout(() => ((stream.asides = []), redraw()), NOTICE_MS * (stream.asides[0].word ? 3 : 1));
    return () => clearTimeout(timer);
  }, [stream.asides]);

  // A game that ends before the player's eyes is reported once its tiles have come to rest.
  const played = useRef("");
  useEffect(() => {
    if (shown.status === "playing" && stream.loaded) played.current = shown.puzzle;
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
  }, [shown.status, shown.puzzle, stream.loaded]);

  const board = useShared(boardOf(stream));
  const { acked, row, ...settled } = shown;
  const view = useShared({
    ...settled,
    blank,
    notice: shown.notice === faded || shown.notice === stream.explained ? null : shown.notice,
    asides: stream.asides,
    loaded: stream.loaded,
    offline: connection.lost || (stalled && stream.loaded && stream.pending.length > 0 && !shown.checking),
    refusal: connection.refusal,
    newGame: wire.newGame,
    standIn: setStandIn,
  });

  useEffect(() => {
    const timer = memory && setTimeout(wire.keep, KEEP_MS);
    return () => clearTimeout(timer);
  }, [board, view]);

  // The words have their own language and direction. What is said about them has the page's.
  const page = catalogueInUse();
  return (
    <div
      ref={root}
      id={id}
      className={className ? `wordle ${className}` : "wordle"}
      role="group"
      aria-label={t("Word game")}
      tabIndex={-1}
      lang={shown.alphabet.code}
      dir={shown.alphabet.direction}
      data-game=""
      data-status={shown.status}
      data-ready={joined && connection.online && !locked}
      data-untouched={stream.loaded || stream.count || stream.newGame || stream.sized ? undefined : ""}
      data-puzzle={(stream.loaded && number) || undefined}
      style={{ "--columns": shown.length, "--rows": shown.max_guesses }}
    >
      {started || import.meta.env.SSR ? (
        <div key="live" className="wordle-parts" lang={started ? page.locale : undefined} dir={page.direction ?? "ltr"}>
          <EchoContext value={view}>
            <RowsContext value={board}>{children}</RowsContext>
          </EchoContext>
        </div>
      ) : (
        // `early.js` has drawn on the prerendered HTML, so that is replaced rather than hydrated.
        <div className="wordle-parts" dangerouslySetInnerHTML={UNTOUCHED} suppressHydrationWarning />
      )}
    </div>
  );
}
