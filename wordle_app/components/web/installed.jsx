// The page's side of the service worker, and the door to offline practice.
import { useEffect, useState, useSyncExternalStore } from "react";
import { useLocation } from "react-router";
import { useConnection } from "./connection.js";
import { catalogueInUse, formatted } from "./text.js";

const workers = globalThis.navigator?.serviceWorker; // there is none over plain HTTP
const SETTLE_MS = 1000;
let checked = false;

export function ask(worker, message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ ...message, build: window.__reactRouterManifest.url }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** A page from the cache gives way to a newer release, unless the player has begun. */
async function checkRelease() {
  const path = location.pathname;
  const [{ type, workerStart } = {}] = performance.getEntriesByType("navigation");
  const mayBeOld = !checked && type !== "reload" && workerStart !== 0;
  checked = true;
  const current = await ask(workers.controller, { ask: "check", path });
  const untouched = window.wordleStream?.count === 0 && location.pathname === path && !document.querySelector("dialog[open]");
  if (current === false && mayBeOld && untouched) location.reload();
}

/** Installs the worker once the game is under way, and sends offline games to `event`. */
export function Installed({ event }) {
  const { online } = useConnection();
  const { pathname } = useLocation();
  useEffect(() => void (workers?.controller && window.wordleStream ? checkRelease() : (checked = true)), [pathname]);
  useEffect(() => {
    if (!online || !workers || !document.documentElement.dataset.worker) return;
    const timer = setTimeout(() => import("./installing.js").then(({ install }) => install(event), () => {}), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [online]);
  return null;
}

const onControl = (changed) => (workers?.addEventListener("controllerchange", changed), () => workers?.removeEventListener("controllerchange", changed));

export const useInstalled = () => useSyncExternalStore(onControl, () => Boolean(workers?.controller), () => false);

export const todayInWords = () => formatted(new Date(), catalogueInUse().locale);

/** Inside the practice page's echo. Its code loads only when there is a use for it. */
export function OfflinePractice({ shown }) {
  const [Loaded, setLoaded] = useState(null);
  const { lost } = useConnection();
  const wanted = (useInstalled() && lost) || shown.local;
  useEffect(() => {
    if (wanted) import("./offline.jsx").then(({ loaded }) => loaded()).then((found) => setLoaded(() => found), () => shown.standIn(null));
  }, [wanted]);
  return Loaded && <Loaded shown={shown} />;
}
