// Puts `early.js` and its imports into a prerendered game's HTML. The bundle is spared their text.
import alphabet from "./alphabet.js?raw";
import early from "./early.js?raw";
import input from "./input.js?raw";
import memory from "./memory.js?raw";
import stream from "./stream.js?raw";
import { useEcho } from "./echo.jsx";

const compact = (source) =>
  source
    .replace(/^import .*|^export |\/\*\*[^]*?\*\/|(^| )\/\/ .*/gm, "")
    .replace(/\s*\n\s*/g, "\n");

export function EarlyStart() {
  if (!import.meta.env.SSR) return null;
  const blank = JSON.stringify(useEcho().blank).replaceAll("<", "\\u003c");
  const source = compact([alphabet, input, stream, memory, early].join("\n"));
  return <script dangerouslySetInnerHTML={{ __html: `(() => {${source}startEarly(document.currentScript, ${blank})})()` }} />;
}
