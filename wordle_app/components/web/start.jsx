// Puts `early.js` and its imports into a prerendered game's HTML. The bundle is spared their text.
import alphabet from "./alphabet.js?raw";
import early from "./early.js?raw";
import input from "./input.js?raw";
import memory from "./memory.js?raw";
import socket from "./socket.js?raw";
import stream from "./stream.js?raw";
import reflex from "$/reflex.json";
import { useEcho } from "./echo.jsx";

/** Bun does the prerendering, unless Reflex has fallen back on Node. */
function minified(source) {
  const script = source.replace(/^import .*|^export /gm, "");
  return globalThis.Bun ? new Bun.Transpiler({ minify: { identifiers: true, whitespace: true } }).transformSync(script) : script;
}

export function EarlyStart() {
  if (!import.meta.env.SSR) return null;
  const blank = JSON.stringify(useEcho().blank).replaceAll("<", "\\u003c");
  const source = [alphabet, input, stream, memory, early, socket].join("\n");
  // Only the site's own server, which names a worker, has the socket at the page's address.
  const connect = `if (document.documentElement.dataset.worker) openSocket("${reflex.version}");`;
  return (
    <>
      <script dangerouslySetInnerHTML={{ __html: minified(`(() => {\n${source}startEarly(document.currentScript, ${blank});${connect}})()`) }} />
      {/* Holds the first paint until here, or a slow phone would show a header that takes no keys. */}
      <link rel="expect" href="#started" blocking="render" />
      <span id="started" hidden />
    </>
  );
}
