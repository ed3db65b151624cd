// Inlined in the page's head where the back end has an address of its own, as under `reflex run`.
// As with Reflex's socket, "localhost" means the page's host.
{
  const api = new URL(window.wordleBackend);
  if (["localhost", "0.0.0.0", "[::]"].includes(api.hostname)) {
    api.hostname = location.hostname;
    if (location.protocol === "https:") Object.assign(api, { protocol: "https:", port: "" });
  }
  window.wordleBackend = api.origin;
}
