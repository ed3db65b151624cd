// What `/data` does in the browser: a recovery link's key, and an import, too big for the socket.
import { useEffect, useSyncExternalStore } from "react";
import { catchUp } from "./connection.js";
import { upload } from "./upload.js";

const MEGABYTES = 20;
const NOTHING = { names: [], numbers: [], lines: [] };
const listeners = new Set();
let preview = NOTHING;

function subscribe(listener) {
  listeners.add(listener);
  addEventListener("hashchange", listener);
  return () => (listeners.delete(listener), removeEventListener("hashchange", listener));
}

function show(next) {
  preview = next ?? NOTHING;
  listeners.forEach((listener) => listener());
}

export const useFragment = () => useSyncExternalStore(subscribe, () => location.hash, () => "");

/** Take the key out of the address, and so out of the browser's history. */
export function recovered({ text }) {
  history.replaceState(history.state, "", location.pathname);
  show(preview);
  catchUp(text);
}

/** A ref for what appears in a card, which on a phone may be below the screen's edge. */
export const reveal = (element) => void element?.closest("section").scrollIntoView({ block: "nearest" });

export const unfolded = ({ target }) => target.open && (target.closest("form") ?? target).scrollIntoView({ block: "nearest" });

export function usePreview() {
  useEffect(() => () => show(), []);
  return useSyncExternalStore(subscribe, () => preview, () => NOTHING);
}

export function cancel({ target: { form } }) {
  form.elements.file.value = "";
  show();
  form.querySelector("[type=submit]").focus();
}

/** Stands in for an action's `request`. The first time it asks what was understood, then it saves. */
export async function sendImport(_event, { browser, form: { file, import: pasted, ...fields } }) {
  const form = document.querySelector("form.import");
  const save = preview.numbers.length + preview.lines.length > 0;
  const typed = Object.entries(fields).some(([name, value]) => name !== "name" && value);
  const content = file.name ? file : new Blob([typed ? "" : pasted]);
  const name = fields.name ?? preview.name;
  const reply = await upload("import", { ...fields, browser, name, save }, content, MEGABYTES);
  if (!reply.failed) show(reply.preview && { ...reply.preview, name });
  if (preview === NOTHING) form.elements.file.value = "";
  if (save && !reply.failed) form.reset(), (form.querySelector("details").open = false);
  return reply;
}
