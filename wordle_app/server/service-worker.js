// Opens the site from the cache, with or without a network. The build defines FILES.
//
// A worker holds one build: its files, and pages that name those files. When the server has a newer
// one, this worker stops answering for it, but still serves the tabs that are open.
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { CacheFirst, StaleWhileRevalidate } from "workbox-strategies";

const BUILD = FILES.find((file) => file.startsWith("/assets/manifest-")); // named after all the rest
const PAGES = `pages ${BUILD}`;
const SUPERSEDED = "/superseded"; // among the pages once the server has another build
const SHELL = "/daily/shell"; // has no HTML of its own, so it can show any route
const PATIENCE_MS = 3000;

const cached = (path) => caches.match(path, { cacheName: PAGES, ignoreVary: true });
const otherBuilds = async () => (await caches.keys()).filter((name) => name.startsWith("pages ") && name !== PAGES);

/** Fetch a page, and keep it if it is a game or a shell. False if it is of another build. */
async function refresh(path) {
  const response = await fetch(path);
  if (!response.ok || response.redirected) return true;
  const [pages, html] = await Promise.all([caches.open(PAGES), response.clone().text()]);
  const ours = html.includes(BUILD);
  if (ours) await pages.delete(SUPERSEDED);
  if (!ours) await pages.put(SUPERSEDED, new Response());
  else if (path.endsWith(SHELL) || html.includes('data-game=""')) await pages.put(path, response);
  return ours;
}

async function open({ request, url }) {
  const own = await cached(url.pathname);
  const reloading = request.cache !== "default" && request.cache !== "force-cache";
  if (own && !reloading && !(await cached(SUPERSEDED))) return own;
  const spare = own ?? (await cached(`/${url.pathname.split("/")[1]}${SHELL}`)) ?? (await cached(SHELL));
  if (!spare) return fetch(request);
  const fetched = fetch(request).then((response) => (response.status < 500 ? response : spare), () => spare);
  return own ? Promise.race([fetched, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS, own))]) : fetched;
}

const text = new CacheFirst({ cacheName: PAGES, matchOptions: { ignoreVary: true } });
const unversioned = new StaleWhileRevalidate({ cacheName: "words and icons", matchOptions: { ignoreVary: true } });

precacheAndRoute(FILES.map((url) => ({ url, revision: null })));
registerRoute(({ url }) => url.pathname.startsWith("/text/"), text);
registerRoute(({ url }) => /^\/(offline\/|icon|manifest)/.test(url.pathname), unversioned);
registerRoute(new NavigationRoute(open, { denylist: [/\.\w+$/, /^\/(_|health|ping)/] }));
clientsClaim();

// A new worker takes over only once it can show all that the old one could.
addEventListener("install", (event) => {
  async function inherit() {
    for (const name of await otherBuilds()) {
      const paths = (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
      const pages = paths.filter((path) => path !== SUPERSEDED && !path.startsWith("/text/"));
      if ((await Promise.all(pages.map(refresh))).includes(false)) throw new Error("The server has another build");
    }
  }
  event.waitUntil(inherit());
});

addEventListener("activate", (event) => {
  event.waitUntil(otherBuilds().then((names) => Promise.all(names.map((name) => caches.delete(name)))));
});

/** What `installed.jsx` asks for. Each is given the message and its event. */
const REQUESTS = {
  check: ({ path }) => refresh(path),
  async prepare({ build, prefix, textUrl, wordsUrl }, event) {
    if (build !== BUILD) return;
    const missing = async (path) => (await cached(path)) || refresh(path);
    await Promise.all([
      ...["/", SHELL, prefix || "/", `${prefix}/practice`, prefix + SHELL].map(missing),
      text.handle({ event, request: textUrl }),
      unversioned.handle({ event, request: wordsUrl }),
    ]);
    return true;
  },
  // Another tab may be in a game of the old build, and need its files.
  async takeOver({ build }) {
    if (build === BUILD && (await clients.matchAll({ includeUncontrolled: true })).length <= 1) skipWaiting();
  },
};

addEventListener("message", (event) => {
  const answer = REQUESTS[event.data.ask](event.data, event).catch(() => null);
  event.waitUntil(answer.then((value) => event.ports[0].postMessage(value)));
});
