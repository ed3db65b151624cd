// The few parts of the site that need the browser's own abilities.
import { createContext, useContext, useEffect, useLayoutEffect, useRef, useState } from "react";
import { useLocation } from "react-router";
import { showModal } from "./back.js";
import { openDialog, useDialog } from "./browser.js";
import { useConnection } from "./connection.js";
import { interfaceLanguage, loadText } from "./languages.jsx";
import { t } from "./text.js";
import "./game.css"; // the site shares its buttons and tiles

const REOPEN = "wordle.reopen";

export const usePath = () => useLocation().pathname;

/** The page's one native dialog, which traps the focus and gives it back. */
export function Dialog({ children }) {
  const element = useRef(null);
  const { name } = useDialog();
  const path = usePath();
  useEffect(() => () => openDialog(), [path]);
  useEffect(() => {
    const reopened = JSON.parse(sessionStorage.getItem(REOPEN));
    sessionStorage.removeItem(REOPEN);
    if (reopened) openDialog(reopened.name, reopened.subject);
  }, []);
  useEffect(() => {
    const dialog = element.current;
    if (!name) return dialog.close();
    if (!dialog.open) showModal(dialog);
    dialog.querySelector("h2").focus();
    dialog.scrollTop = 0;
  }, [name]);
  return (
    <dialog
      ref={element}
      aria-labelledby={name && "dialog-title"}
      data-dialog={name}
      onClose={() => element.current?.open || openDialog()}
      onMouseDown={(event) => event.target === element.current && (event.preventDefault(), openDialog())}
    >
      {name && children}
    </dialog>
  );
}

/** Fires on mounting, on each new connection, when `subject` or the language changes, and in turn while `retry`. */
export function OnConnect({ onConnect, onLeave, subject, retry, whenRefocused }) {
  const { epoch, lost } = useConnection();
  const latest = useRef(null);
  latest.current = () => void (lost || onConnect());
  useEffect(() => latest.current(), [Math.max(epoch, 1), lost, subject, interfaceLanguage()]);
  useEffect(() => {
    const fire = () => latest.current();
    const timer = retry && setInterval(fire, 2000);
    if (whenRefocused) window.addEventListener("focus", fire);
    return () => {
      clearInterval(timer);
      window.removeEventListener("focus", fire);
    };
  }, [retry]);
  useEffect(() => () => void onLeave?.(), []);
  return null;
}

const HeldContext = createContext(null);
export const useHeld = () => useContext(HeldContext);

/** Passes on the last `value` that was `valid`, so that a page outlasts its State going blank. */
export function Hold({ value, valid, children }) {
  const held = useRef({});
  if (valid) held.current = value;
  return <HeldContext value={held.current}>{children}</HeldContext>;
}

/** Counts `seconds` down, or without them the time to the player's midnight. */
export function Countdown({ seconds, plain }) {
  const [left, setLeft] = useState(seconds ?? 0);
  useLayoutEffect(() => {
    const start = performance.now();
    const tick = () =>
      setLeft(
        Math.ceil(
          seconds == null
            ? (new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000
            : seconds - (performance.now() - start) / 1000,
        ),
      );
    tick();
    const timer = setInterval(tick, 200);
    return () => clearInterval(timer);
  }, [seconds]);
  const whole = Math.max(plain ? 1 : 0, Math.ceil(left));
  const clock = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  const text = clock.map((part) => String(part).padStart(2, "0")).join(":");
  return (
    <span role="timer" data-urgent={whole <= 10 ? "" : undefined}>
      {plain ? whole : seconds == null ? text : text.replace(/^00:0?/, "")}
    </span>
  );
}

/** A component whose code is fetched when it is first shown. */
export function deferred(load) {
  let Loaded = null;
  return function Deferred() {
    const [failed, setFailed] = useState(null);
    const { lost, epoch } = useConnection();
    const dialog = useDialog();
    // A browser remembers a module that failed until the page is reloaded, so don't try in vain.
    const offline = lost && !navigator.serviceWorker?.controller;
    useEffect(() => {
      if (!Loaded && !offline) Promise.all([load(), loadText()]).then(([found]) => ((Loaded = found), setFailed(false)), () => setFailed(true));
    }, [offline, epoch]);
    if (Loaded) return <Loaded />;
    const reload = () => (sessionStorage.setItem(REOPEN, JSON.stringify(dialog)), location.reload());
    const stuck = failed && !offline && !lost;
    return (
      <p className="pending" role="status">
        {stuck ? t("This couldn't be loaded.") : offline || failed ? t("Connection lost. Reconnecting…") : t("Loading…")}
        {stuck && <button type="button" className="wordle-button" onClick={reload}>{t("Try again")}</button>}
      </p>
    );
  };
}
