// The word list that an owner is editing. It stays in the browser until it is published.
import { useEffect, useSyncExternalStore } from "react";
import { useLocation, useNavigate } from "react-router";
import { browser } from "./browser.js";
import { useConnection } from "./connection.js";
import { t } from "./text.js";
import { failure, upload } from "./upload.js";

const MEGABYTES = 5;
const BLANK = { ready: false, problem: "", name: "", rows: 6, dictionary: true, typed: "", previewed: "", lines: [], ticked: 0, columns: [], labels: [], version: 0 };
const listeners = new Set();
let draft = BLANK;
let navigate;

const send = (head, content = new Blob()) => upload("list", { browser: browser(), ...head }, content, MEGABYTES);
const subscribe = (listener) => (listeners.add(listener), () => listeners.delete(listener));
const newId = () => Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => byte.toString(16).padStart(2, "0")).join("");

function change(changes) {
  draft = { ...draft, ...changes };
  draft.ticked = draft.lines.filter((line) => line.wanted).length;
  listeners.forEach((listener) => listener());
}

/** The published words, then the file's, then the pasted ones. A word that comes again is updated. */
function merged({ kept, file, pasted }) {
  const lines = new Map();
  for (const [at, line] of [kept, file, pasted].flatMap((part) => part ?? []).entries()) {
    const key = line.tiles || `#${at}`;
    const old = lines.get(key) ?? line;
    const both = { meaning: line.meaning || old.meaning, clue: line.clue || old.clue, wanted: line.wanted || old.wanted };
    lines.set(key, { ...line, ...both, ...draft.edits[key], key });
  }
  return [...lines.values()];
}

async function open(path) {
  const id = path.split("/")[4];
  const published = id !== "new";
  if (draft.path !== path) draft = { ...BLANK, path, published, id: published ? id : newId(), parts: {}, edits: {} };
  if (draft.ready || !published) return change({ ready: true });
  const { text, preview: { kept, ...list } = {} } = await send({ open: true });
  if (draft.path !== path || draft.ready) return;
  change(kept ? { ...list, ready: true, problem: "", parts: { kept }, lines: merged({ kept }) } : { problem: text });
}

export function useDraft() {
  const { pathname } = useLocation();
  const current = useSyncExternalStore(subscribe, () => draft, () => BLANK);
  return current.path === pathname ? current : BLANK;
}

/** Opens the list at this address, and asks before a reload would lose work. */
export function useEditor() {
  const { pathname } = useLocation();
  const { epoch } = useConnection();
  navigate = useNavigate();
  useEffect(() => void open(pathname), [pathname, epoch]);
  useEffect(() => {
    const guard = (event) => draft.changed && event.preventDefault();
    addEventListener("beforeunload", guard);
    return () => {
      removeEventListener("beforeunload", guard);
      if (!draft.changed) draft = BLANK; // a co-owner may change the list meanwhile
    };
  }, []);
}

/** Typing redraws nothing, since there may be a thousand lines. */
export function edit({ target }) {
  const { field } = target.dataset;
  if (!field) return;
  const value = target.type === "checkbox" ? target.checked : target.value;
  const key = target.closest("[data-line]")?.dataset.line;
  draft.changed = true;
  if (!key) return void (draft[field] = value);
  draft.edits[key] = { ...draft.edits[key], [field]: value };
  draft.lines.find((line) => line.key === key)[field] = value;
  if (field === "wanted") change();
}

/** Enter goes down a column, as in a spreadsheet, rather than publish a half-written list. */
export function nextLine(event) {
  if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
  event.preventDefault();
  const column = [...event.currentTarget.querySelectorAll(`[data-field="${event.target.dataset.field}"]`)];
  column.slice(column.indexOf(event.target) + 1).find((input) => input.offsetParent)?.focus();
}

/** On a phone, or under a published list's words, what was read would be out of sight. */
function reveal(lines) {
  const at = draft.lines.findIndex((line) => lines.some((read) => read.text === line.text));
  requestAnimationFrame(() => document.querySelectorAll("[data-line]")[at]?.scrollIntoView({ block: "center" }));
}

async function read(part, content, columns) {
  const { path, typed } = draft;
  const reply = await send({ columns }, content);
  if (reply.failed || draft.path !== path) return reply;
  const { read: lines, ...layout } = reply.preview;
  showPart(part, lines, { ...layout, latest: [part, content], ...(part === "pasted" && { previewed: typed }) });
  if (!columns) reveal(lines);
  return reply;
}

function showPart(part, lines, changes) {
  const parts = { ...draft.parts, [part]: lines };
  change({ ...changes, parts, lines: merged(parts), version: draft.version + 1, changed: true });
}

/** Stands in for an action's `request`: reads a chosen file, else what was pasted, else other columns. */
export async function preview(_event, { form: { file, words, meanings, clues } }) {
  document.querySelector("[name=file]").value = "";
  if (file.name) return read("file", file);
  if (draft.latest && draft.typed === draft.previewed) return read(...draft.latest, words && [words, meanings, clues]);
  if (draft.typed.trim() || !draft.parts.pasted) return read("pasted", new Blob([draft.typed]));
  showPart("pasted", null, { previewed: draft.typed, latest: null, labels: [] });
  return {};
}

export async function publish() {
  const { id, published, name, rows, dictionary, path } = draft;
  if (draft.typed.trim() !== draft.previewed.trim()) return failure(t("Preview the words that you typed, then publish."));
  const words = draft.lines.filter((line) => line.wanted).map((line) => [line.text, line.meaning, line.clue]);
  const reply = await send({ save: true, id, published, name, rows: String(rows), dictionary }, new Blob([JSON.stringify(words)]));
  if (reply.failed || draft.path !== path) return reply;
  draft.changed = false;
  if (listeners.size) navigate(`/g/${path.split("/")[2]}/lists/${id}`, { replace: true });
  else draft = BLANK;
  return reply;
}
