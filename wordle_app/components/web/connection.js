// Whether Reflex's socket is really carrying messages.
//
// Reflex keeps its socket to itself and needs minutes to notice one that has gone silent, so this
// module picks the socket up as it sends, and can test it and replace it.
import { useSyncExternalStore } from "react";
import { Socket } from "socket.io-client";

const PROBE_MS = 2500;
const listeners = new Set();
let socket = null;
let probe = null;

// `epoch` counts connections. `refusal` is the server's word that we are sending too much.
let state = { online: false, lost: false, epoch: 0, refusal: "" };
const initial = state;

function change(values) {
  state = { ...state, ...values };
  listeners.forEach((listener) => listener());
}

function heard() {
  clearTimeout(probe);
  probe = null;
  if (socket.connected && !state.online) change({ online: true, lost: false, epoch: state.epoch + 1 });
}

function adopt(found) {
  if (socket === found || !found.nsp.endsWith("/_event")) return;
  socket = found;
  const lose = () => change({ online: false, lost: true });
  let refusalTimer;
  socket.on("connect", heard).onAny(heard).on("disconnect", lose).on("connect_error", lose);
  socket.on("refused", (refusal) => {
    change({ refusal });
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(() => change({ refusal: "" }), 3000);
  });
  if (socket.connected) queueMicrotask(heard);
}

/** Ask the server for a sign of life, and have Reflex reconnect if none comes. */
export function testConnection() {
  if (probe || !socket?.connected) return;
  socket.emit("ping");
  probe = setTimeout(() => {
    probe = null;
    socket.io.engine.close();
  }, PROBE_MS);
}

if (typeof window !== "undefined") {
  for (const name of ["connect", "emit"]) {
    const original = Socket.prototype[name];
    Socket.prototype[name] = function (...args) {
      adopt(this);
      return original.apply(this, args);
    };
  }
  window.addEventListener("online", testConnection);
  window.addEventListener("offline", testConnection);
  document.addEventListener("visibilitychange", () => document.hidden || testConnection());
}

function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useConnection = () => useSyncExternalStore(subscribe, () => state, () => initial);
