// Turns the physical and on-screen keyboards into presses, for the game that was last used.

const NAMED_KEYS = { Enter: "ENTER", Backspace: "BACKSPACE", Delete: "BACKSPACE" };
const FIELDS = "textarea,select,input:not([type=checkbox],[type=radio],[type=button],[type=submit])";
const CONTROLS = "button,a[href],summary,input,select,[role=button],[role=link],[role=tab],[role=menuitem]";

/** ENTER, BACKSPACE, or what was typed, in any alphabet. A dead key's accent comes with its letter. */
function keyOf(event) {
  const { key = "", ctrlKey, altKey } = event;
  // AltGr is Ctrl and Alt on Windows, and Option on a Mac.
  const altGr = event.getModifierState?.("AltGraph") || (altKey && key > "~" && (ctrlKey || /Mac|iP/.test(navigator.platform)));
  if (event.metaKey || event.isComposing || ((ctrlKey || altKey) && !altGr)) return null;
  return NAMED_KEYS[key] ?? (/^\p{L}[\p{L}\p{M}]*$/u.test(key) && !/^[a-z]{2}/i.test(key) ? key : null);
}

function isForSomethingElse(target, root) {
  if (target.isContentEditable || (target.closest?.(FIELDS) && !root.contains(target))) return true;
  const dialog = document.querySelector("dialog:modal") ?? target.closest?.("[role$=dialog]");
  return Boolean(dialog) && !dialog.contains(root);
}

function startListening(beforeReact) {
  const games = new Map(); // each root's `press`
  let last = null;
  const inUse = () => [last, ...games.keys()].find((root) => games.has(root) && root.getClientRects().length);
  const mark = () => games.forEach((_, root) => root.toggleAttribute("data-has-keys", games.size > 1 && root === inUse()));
  const rootAt = ({ target }) => target.closest?.("[data-game]");
  const keyAt = ({ target }) => target.closest?.("[data-game] [data-key]")?.dataset.key;
  const tap = (event) => games.get(rootAt(event))?.(keyAt(event));
  const use = (event) => rootAt(event) && ((last = rootAt(event)), mark());
  // A control that was clicked keeps the focus, but only one reached by keyboard gets Enter.
  const clicked = new Set();
  let held = null;
  let lifted = null;

  function keyDown(event) {
    if (event.key === "Tab") clicked.clear();
    const key = keyOf(event);
    const root = key && inUse();
    if (!root || event.defaultPrevented || isForSomethingElse(event.target, root)) return;
    const control = event.target.closest?.(CONTROLS);
    if (root.dataset.status !== "playing" || (key === "ENTER" && control && !clicked.has(control))) return;
    event.preventDefault();
    if (control) root.focus({ preventScroll: true });
    if (!(key === "ENTER" && event.repeat)) games.get(root)(key);
  }

  // React stops any event that comes while it hydrates, so these listen ahead of it. Only an
  // embedded game, which starts later, lets its host's handlers have a key first.
  const early = (type, handler) => addEventListener(type, handler, { capture: true, passive: false });
  addEventListener("keydown", keyDown, { capture: beforeReact });
  early("focusin", use);
  early("pointerdown", (event) => {
    use(event);
    clicked.add(event.target.closest?.(CONTROLS));
    held = event.button ? null : keyAt(event);
  });
  // There is no click if two thumbs overlap or the key is redrawn, so a key types when it lifts.
  early("pointerup", (event) => {
    const key = keyAt(event);
    if (!key || (event.pointerType !== "touch" && key !== held)) return;
    lifted = { key, at: event.timeStamp };
    tap(event);
  });
  early("touchend", (event) => keyAt(event) && event.cancelable && event.preventDefault());
  early("click", (event) => {
    const key = keyAt(event);
    if (key && !(lifted?.key === key && event.timeStamp - lifted.at < 100)) tap(event);
    lifted = null;
  });
  early("mousedown", (event) => {
    if (!keyAt(event)) return;
    event.preventDefault();
    // Takes the focus from a field or button, but leaves a screen reader where it is.
    if (!document.activeElement?.matches("[data-key]")) document.activeElement?.blur();
  });

  return (root, press) => {
    games.set(root, press);
    mark();
    return () => (games.delete(root), mark());
  };
}

/** Give the game's presses to `press`, in place of whatever had them. Returns the function that stops.
 *
 * A page has one set of listeners for life, whichever copy of this file asked first. So when the
 * echo takes over from `early.js`, there is no moment at which neither listens, or both.
 */
export const listen = (root, press, beforeReact = false) => (window.wordleListen ??= startListening(beforeReact))(root, press);
