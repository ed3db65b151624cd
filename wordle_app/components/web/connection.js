// Whether Reflex's socket is really carrying messages.
//
// Reflex keeps its socket to itself and needs minutes to notice one that has gone silent, so this
// module picks the socket up as it sends, and can test it and replace it.
import { useSyncExternalStore } from "react";
import { Socket } from "socket.io-client";
import { t } from "./text.js";

const PROBE_MS = 2500;
const REPLY_MS = 60_000;
const listeners = new Set();
let socket = null;
let probe = null;
let tickets = 0;
let telling;
const handlers = new Map();
const awaited = new Map(); // what to call with a ticket's outcome, or with nothing if it is lost

// `epoch` counts connections. `refusal` is the server's word to the whole page.
let state = { online: false, lost: false, epoch: 0, refusal: "" };
const initial = state;

function change(values) {
  state = { ...state, ...values };
  listeners.forEach((listener) => listener());
}

/** The time runs only once the page is in view. */
function tell(refusal, ms) {
  change({ refusal });
  clearTimeout(telling);
  const later = () => (telling = setTimeout(() => change({ refusal: "" }), ms));
  if (document.hidden) document.addEventListener("visibilitychange", later, { once: true });
  else later();
}

export const onMessage = (name, handler) => handlers.set(name, handler);

/** Have the page load everything again, as after a reconnection, and say why. */
export function catchUp(text) {
  change({ epoch: Math.max(state.epoch, 1) + 1 }); // what was sent on mounting counts as the first
  if (text) tell(text, 6000);
}

function heard() {
  clearTimeout(probe);
  probe = null;
  if (socket.connected && !state.online) change({ online: true, lost: false, epoch: state.epoch + 1 });
}

function lose() {
  clearTimeout(probe);
  probe = null;
  change({ online: false, lost: true });
  awaited.forEach((settle) => settle());
}

/** Outcomes travel among Reflex's events, so that they follow the changes that they report. */
function takeOutcomes(_, update) {
  if (!update?.events) return;
  for (const { name, payload } of update.events) if (name === "_outcome") awaited.get(payload.ticket)?.(payload);
  update.events = update.events.filter(({ name }) => name !== "_outcome");
}

function adopt(found) {
  if (socket === found || !found.nsp.endsWith("/_event")) return;
  socket = found;
  socket.on("connect", heard).onAny(heard).on("disconnect", lose).on("connect_error", lose);
  socket.onAny(takeOutcomes).on("ping", () => awaited.forEach((settle, key) => key.ping && settle(true)));
  // Reflex hangs up as soon as the page begins to leave, and for good, though it may yet stay.
  socket.on("disconnect", (reason) => reason === "io client disconnect" && setTimeout(() => socket.reconnect?.(), 1000));
  socket.on("refused", () => tell(t("Too many requests. Slow down a little"), 3000));
  socket.onAny((name, message) => handlers.get(name)?.(message));
  if (socket.connected) queueMicrotask(heard);
}

function ping() {
  socket.emit("ping");
  probe ??= setTimeout(() => socket.io.engine.close(), PROBE_MS);
}

/** Ask the server for a sign of life, and have Reflex reconnect if none comes. */
export const testConnection = () => void (probe || !socket?.connected || ping());

function replyTo(key, send) {
  return new Promise((resolve) => {
    const watch = setInterval(testConnection, PROBE_MS / 2);
    const deadline = setTimeout(settle, REPLY_MS);
    function settle(reply) {
      clearInterval(watch);
      clearTimeout(deadline);
      awaited.delete(key);
      resolve(reply);
    }
    awaited.set(key, settle);
    send();
  });
}

/** Send an action to its handler, past Reflex's queue, and resolve to its outcome. */
export async function request(name, payload, stillWanted = () => true) {
  // What is written to a silent socket may arrive minutes later, so it must first prove alive.
  const alive = state.online && socket.connected && (await replyTo({ ping: true }, ping));
  if (!alive || !stillWanted()) return { failed: true, unsent: true, text: t("No connection, so nothing was done.") };
  const ticket = ++tickets;
  const event = { name, payload: { ...payload, ticket }, router_data: { pathname: location.pathname, asPath: location.pathname } };
  const outcome = await replyTo(ticket, () => socket.emit("event", event));
  return outcome ?? { failed: true, text: t("No answer came. Check whether it worked.") };
}

if (typeof window !== "undefined") {
  for (const name of ["connect", "emit"]) {
    const original = Socket.prototype[name];
    Socket.prototype[name] = function (...args) {
      adopt(this);
      return original.apply(this, args);
    };
  }
  window.addEventListener("online", () => (socket?.connected ? ping() : socket?.reconnect?.()));
  window.addEventListener("offline", () => socket?.connected && (change({ online: false, lost: true }), ping()));
  document.addEventListener("visibilitychange", () => document.hidden || testConnection());
}

function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useConnection = () => useSyncExternalStore(subscribe, () => state, () => initial);
