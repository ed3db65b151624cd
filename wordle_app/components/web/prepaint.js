// Inlined in the page's head, to run before the first paint and before Reflex.

// Reflex fails where storage is blocked or full, so stand in for it with memory.
for (const name of ["localStorage", "sessionStorage"]) {
  const items = new Map();
  try {
    for (const key of Object.keys(window[name])) items.set(key, window[name].getItem(key));
    window[name].setItem("wordle.probe", "1");
    window[name].removeItem("wordle.probe");
  } catch {
    const value = {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, item) => items.set(key, String(item)),
      removeItem: (key) => items.delete(key),
    };
    Object.defineProperty(window, name, { value, configurable: true });
  }
}

// Reads the settings, and marks the page with those that its styles depend on.
window.wordleSettings = () => {
  const settings = {};
  try {
    for (const [name, value] of Object.entries(JSON.parse(localStorage.getItem("wordle.settings")))) {
      if (typeof value === "string") settings[name] = value.slice(0, 200);
    }
  } catch {}
  const { palette = "", keyboard = "", guesses = document.documentElement.dataset.rows ?? "5" } = settings;
  Object.assign(document.documentElement.dataset, { palette, keyboard, guesses });
  return settings;
};
window.wordleSettings();
