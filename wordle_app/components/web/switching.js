// The rare changes of player: signing in or out on a shared computer, and an installed app's first start.
import { showModal } from "./back.js";
import { setSetting } from "./browser.js";
import { addressIn, loadText, wordsLanguage } from "./languages.jsx";
import { t } from "./text.js";

const SECRET = "wordle.secret";
const ASIDE = "wordle.aside";
const SWITCHED = "wordle.switched";
const SHARED = [ASIDE, SWITCHED, "wordle.settings"];

const playersKeys = () => [...new Set([SECRET, ...Object.keys(localStorage)])].filter((key) => key.startsWith("wordle.") && !SHARED.includes(key));

function keptAside() {
  try {
    return Object.entries(JSON.parse(localStorage.getItem(ASIDE)));
  } catch {
    return null;
  }
}

/** Become the player with that secret or, without one, whoever this browser was before. */
export async function switchPlayer({ secret, path }) {
  const own = keptAside() ?? (secret ? playersKeys().map((key) => [key, localStorage.getItem(key)]) : []);
  const write = (entries) => {
    playersKeys().forEach((key) => localStorage.removeItem(key));
    entries.forEach(([key, value]) => localStorage.setItem(key, value));
  };
  const next = secret ? [[SECRET, secret]] : own.filter(([key]) => key !== "wordle.stopgap");
  if (secret) localStorage.setItem(ASIDE, JSON.stringify(Object.fromEntries(own)));
  else localStorage.removeItem(ASIDE);
  write(next);
  setSetting("nickname", "");
  const now = window.wordleSecret(!next.length);
  localStorage.setItem(SWITCHED, Math.random());
  await Promise.race([window.wordleRemembered, new Promise((resume) => setTimeout(resume, 3000))]);
  // The page may save its board once more as it goes, and Reflex's token leads back to its State.
  addEventListener("pagehide", () => write([...next, [SECRET, now]]), { once: true });
  sessionStorage.removeItem("token");
  const samePage = new URL(path, location).pathname === location.pathname;
  location.replace(path);
  if (samePage) location.reload();
}

/** An installed app may have storage of its own, so somebody who has played before finds it empty. */
export async function offerToLink() {
  await Promise.all([window.wordleRemembered, loadText()]);
  if (!localStorage.getItem("wordle.empty")) return;
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const answer = (label, value) => make("button", { className: "wordle-button", value }, label);
  const question = t("Played before? Link this app to keep your history.");
  const link = answer(t("Link this device"), "link");
  link.dataset.primary = true;
  const buttons = make("form", { method: "dialog", className: "buttons" }, answer(t("Start afresh"), ""), link);
  const dialog = make("dialog", { className: "question" }, make("p", {}, question), buttons);
  dialog.setAttribute("aria-label", question);
  dialog.onclose = () => {
    localStorage.removeItem("wordle.empty");
    dialog.remove();
    if (dialog.returnValue) location.assign(addressIn(wordsLanguage(), "/data"));
  };
  showModal(document.body.appendChild(dialog));
}
