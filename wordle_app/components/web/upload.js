// Sending what is too big for the socket. See `server/player_routes.py`.
import { t } from "./text.js";

const REPLY_MS = 300_000;

export const failure = (text) => ({ failed: true, text });

/** Resolves to an action's outcome. */
export async function upload(route, head, content, megabytes) {
  if (content.size > megabytes * 2 ** 20) return failure(t("That is too big. The limit is {size} MB.", { size: megabytes }));
  try {
    const body = new Blob([JSON.stringify(head), "\n", content]);
    const response = await fetch(`${window.wordleBackend}/_player/${route}`, { method: "POST", body, signal: AbortSignal.timeout?.(REPLY_MS) });
    return await response.json();
  } catch {
    return failure(head.save ? t("No answer came. Check whether it worked.") : t("No connection, so nothing was done."));
  }
}
