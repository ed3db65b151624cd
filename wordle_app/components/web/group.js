// What a group's pages keep in the browser: which table is on show.
import { useEffect, useSyncExternalStore } from "react";
import { browser } from "./browser.js";
import { interfaceLanguage } from "./languages.jsx";
import { formatsOf, formatted } from "./text.js";

const FIRST = { tab: "day", boards: "1", back: 0, day: "" };
const DAY_MS = 86_400_000;
const listeners = new Set();
let look = FIRST;

/** `back` counts days from today, so that the table turns over at midnight. */
export function setLook(changes) {
  const next = { ...look, ...changes };
  next.back = Math.max(next.back, 0);
  next.day = new Date(Date.parse(browser().today) - next.back * DAY_MS).toISOString().slice(0, 10);
  if (JSON.stringify(next) === JSON.stringify(look)) return;
  // In the address, the number of boards is still there on coming back from its puzzle.
  if (next.boards !== look.boards) history.replaceState(history.state, "", `#boards=${next.boards}`);
  look = next;
  listeners.forEach((listener) => listener());
}

let timer;

function subscribe(listener) {
  if (!listeners.size) {
    timer = setInterval(setLook, 5000);
    const boards = location.hash.match(/^#boards=(\d+)$/)?.[1];
    if (boards) look = { ...look, boards };
  }
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (!listeners.size) clearInterval(timer), (look = FIRST);
  };
}

export const useLook = () => useSyncExternalStore(subscribe, () => look, () => FIRST);

const dates = (options) => new Intl.DateTimeFormat(formatsOf(interfaceLanguage()), { timeZone: "UTC", ...options });

/** Each name is isolated, since it may be written in the other direction. */
export const listed = (names) => formatted(names.map((name) => `\u2068${name}\u2069`), interfaceLanguage());

export const dayName = (day) => day && dates({ weekday: "short", day: "numeric", month: "short" }).format(new Date(day));

export function periodName(span, first, last) {
  if (span === "month") return dates({ month: "long", year: "numeric" }).format(new Date(first));
  return dates({ day: "numeric", month: "short" }).formatRange(new Date(first), new Date(last));
}

/** Moves a scanned card's code into the form, and out of the history that the next pupil can read. */
export function useScannedCard() {
  useEffect(() => {
    function take() {
      const code = new URLSearchParams(location.hash.slice(1)).get("card");
      if (!code) return;
      history.replaceState(history.state, "", location.pathname);
      const field = document.querySelector("[name=code]");
      field.value = code;
      field.focus();
    }
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
}
