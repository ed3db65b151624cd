// What only the browser knows: its secret, its date, the player's settings and the open dialog.
import { useSyncExternalStore } from "react";
import "./following.js";
import { today } from "./memory.js";

const SETTINGS = "wordle.settings";
const NOTHING = {};
const listeners = new Set();
const notify = () => listeners.forEach((listener) => listener());

function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

let settings = NOTHING;

function readSettings() {
  settings = window.wordleSettings();
  notify();
  dispatchEvent(new Event("wordle:settings"));
}

export function setSetting(name, value) {
  const chosen = { ...window.wordleSettings(), [name]: value };
  if (name === "guesses") delete chosen.practiceGuesses; // of the two, the later choice holds
  localStorage.setItem(SETTINGS, JSON.stringify(chosen));
  readSettings();
}

export const useSettings = () => useSyncExternalStore(subscribe, () => settings, () => NOTHING);

/** Sent with every event that needs to know who is playing. */
export function browser() {
  const { guesses, difficulty, practiceLength, practiceGuesses, palette } = settings;
  const dark = document.documentElement.classList.contains("dark");
  const path = location.pathname;
  return { secret: window.wordleSecret(), today: today(), path, locale: window.wordleLocale(settings), guesses, difficulty, practiceLength, practiceGuesses, palette, dark };
}

let dialog = NOTHING;

/** Show the named dialog, or with no name close it. */
export function openDialog(name, subject = "") {
  dialog = name ? { name, subject } : NOTHING;
  notify();
}

export const offerDialog = (name, subject) => dialog.name || openDialog(name, subject);
export const useDialog = () => useSyncExternalStore(subscribe, () => dialog, () => NOTHING);

if (typeof window !== "undefined") {
  readSettings();
  window.addEventListener("storage", readSettings);
}

/** Close the dialog, and press the game's own button. */
export function playAgain() {
  document.querySelector("dialog[data-dialog]").close();
  document.querySelector("[data-action=new-game]")?.click();
}
