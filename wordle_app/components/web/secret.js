// Inlined in the page's head: the browser's secret, and the cookie that brings it back.
// Safari wipes localStorage after a week without a visit, but keeps a cookie that a server set.
{
  const SECRET = "wordle.secret";
  const STOPGAP = "wordle.stopgap";
  const store = localStorage;
  let known;

  // A new secret is a stopgap until the server has said that the cookie holds no older one.
  const remember = async (secret) => {
    const stopgap = store.getItem(STOPGAP) === secret;
    const body = JSON.stringify({ secret, stopgap });
    const response = await fetch(`${window.wordleBackend}/_player`, { method: "POST", body, credentials: "include", keepalive: true });
    const kept = (await response.json()).secret;
    if (!stopgap || store.getItem(SECRET) !== secret) return;
    store.setItem(SECRET, (known = kept));
    store.removeItem(STOPGAP);
    if (kept !== secret) store.removeItem("wordle.empty"), dispatchEvent(new Event("wordle:player"));
  };

  /** A `fresh` one is made for good, whatever the cookie holds. */
  window.wordleSecret = (fresh) => {
    let secret = store.getItem(SECRET);
    if (fresh || !/^[0-9a-f]{64}$/.test(secret)) {
      secret = Array.from(crypto.getRandomValues(new Uint8Array(32)), (n) => (256 + n).toString(16).slice(1)).join("");
      store.setItem(SECRET, secret);
      if (!fresh) store.setItem(STOPGAP, secret);
      if (!fresh && (navigator.standalone || matchMedia("(display-mode: standalone)").matches)) store.setItem("wordle.empty", "1");
    }
    if (secret !== known) window.wordleRemembered = remember((known = secret)).catch(() => {});
    return secret;
  };
  window.wordleSecret();
  addEventListener("online", () => store.getItem(STOPGAP) && ((known = ""), window.wordleSecret()));

  // Another tab has signed in or out, so this one must show nothing more of the last player.
  const restart = () => {
    addEventListener("pagehide", () => store.removeItem("wordle.boards"));
    sessionStorage.removeItem("token");
    location.reload();
  };
  addEventListener("storage", ({ key }) => key === "wordle.switched" && restart());
  addEventListener("pageshow", ({ persisted }) => persisted && store.getItem(SECRET) !== known && restart());
}
