// Turns the physical and on-screen keyboards into presses, for the game that was last used.

const NAMED_KEYS = { Enter: "ENTER", Backspace: "BACKSPACE", Delete: "BACKSPACE" };
const FIELDS = "textarea,select,input:not([type=checkbox],[type=radio],[type=button],[type=submit])";
const CONTROLS = "button,a[href],summary,input,select,[role=button],[role=link],[role=tab],[role=menuitem]";

const games = []; // their root elements, the last used first

function keyOf(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return null;
  return /^[a-z]$/i.test(event.key ?? "") ? event.key.toUpperCase() : (NAMED_KEYS[event.key] ?? null);
}

function isForSomethingElse(target, root) {
  if (target.isContentEditable || (target.closest?.(FIELDS) && !root.contains(target))) return true;
  const dialog = document.querySelector("dialog:modal") ?? target.closest?.("[role$=dialog]");
  return Boolean(dialog) && !dialog.contains(root);
}

/** Start listening, and return the function that stops. */
export function listen(root, press) {
  const stop = new AbortController();
  const on = (target, type, handler, options) =>
    target.addEventListener(type, handler, { signal: stop.signal, ...options });
  const keyAt = (event) => event.target.closest?.("[data-key]")?.dataset.key;
  const use = () => games.unshift(...games.splice(games.indexOf(root), 1));
  // A control that was clicked keeps the focus, but only one reached by keyboard gets Enter.
  const clicked = new Set();

  games.push(root);
  on(root, "pointerdown", use);
  on(root, "focusin", use);
  on(window, "pointerdown", (event) => clicked.add(event.target.closest?.(CONTROLS)), { capture: true });

  on(window, "keydown", (event) => {
    if (event.key === "Tab") clicked.clear();
    const key = keyOf(event);
    if (!key || event.defaultPrevented || isForSomethingElse(event.target, root)) return;
    if (games.find((game) => game.getClientRects().length) !== root) return;
    const control = event.target.closest?.(CONTROLS);
    if (root.dataset.status !== "playing" || (key === "ENTER" && control && !clicked.has(control))) return;
    event.preventDefault();
    if (control) root.focus({ preventScroll: true });
    if (!(key === "ENTER" && event.repeat)) press(key);
  });

  // Two thumbs overlap, and browsers make no click of that, so a touch types when it lifts.
  on(root, "pointerup", (event) => {
    if (event.pointerType === "touch" && keyAt(event)) press(keyAt(event));
  });
  let touchEnd = -Infinity;
  on(root, "touchend", (event) => {
    if (!keyAt(event)) return;
    if (event.cancelable) event.preventDefault();
    touchEnd = event.timeStamp;
  });
  on(root, "click", (event) => {
    const echoOfTouch = event.pointerType === "touch" && event.timeStamp - touchEnd < 50;
    if (keyAt(event) && !echoOfTouch) press(keyAt(event));
  });
  on(root, "mousedown", (event) => {
    if (!keyAt(event)) return;
    event.preventDefault();
    // Takes the focus from a field or button, but leaves a screen reader where it is.
    if (!document.activeElement?.matches("[data-key]")) document.activeElement?.blur();
  });

  return () => {
    stop.abort();
    games.splice(games.indexOf(root), 1);
  };
}
