// What a page does in the background once it has a connection. `installed.jsx` loads it.
import { browser } from "./browser.js";
import { request } from "./connection.js";
import { ask } from "./installed.jsx";
import { textUrl, wordsLanguage } from "./languages.jsx";
import { finishedGames, wordsUrl } from "./outbox.js";

async function sendFinished(event) {
  for (const game of finishedGames.all()) {
    if ((await request(event, { browser: browser(), form: game })).failed) return;
    finishedGames.remove(game);
  }
}

async function prepare() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register(document.documentElement.dataset.worker);
  if (workers.controller) await registration.update();
  const newer = registration.installing ?? registration.waiting;
  if (newer) ask(newer, { ask: "takeOver" });
  const { prefix } = window.wordleAddress(location.pathname);
  const needs = { ask: "prepare", prefix, textUrl: textUrl(), wordsUrl: wordsUrl(wordsLanguage()) };
  if (await ask(newer ?? registration.active, needs)) document.documentElement.dataset.offline = "ready";
}

export function install(event) {
  finishedGames.onAdd = () => sendFinished(event);
  sendFinished(event);
  prepare().catch(() => {}); // a private window may refuse a worker
}
