// Inlined in the page's head after prepaint.js. `server/locales.py` makes the same choices.
{
  const page = document.documentElement;
  const [offered, locales] = [page.dataset.languages, page.dataset.locales].map((codes) => codes.split(" "));
  const first = (codes, among) => codes.map((code) => code?.split("-")[0].toLowerCase()).find((code) => among.includes(code));

  // The words' language, and the prefix that names it. Links older than languages are English.
  window.wordleAddress = (path) => {
    const part = path.split("/")[1];
    if (offered.includes(part)) return { language: part, prefix: `/${part}` };
    return { language: ["daily", "c"].includes(part) && offered.includes("en") ? "en" : offered[0], prefix: "" };
  };

  // The interface's language.
  window.wordleLocale = ({ locale } = window.wordleSettings()) => {
    if (locale === "en-XA" || locales.includes(locale)) return locale;
    const { prefix } = window.wordleAddress(location.pathname);
    return first([prefix.slice(1), ...navigator.languages, offered[0]], locales) ?? "en";
  };

  // HTML from a cache may be in another language. It stays unseen until the right text is here.
  if (page.lang !== window.wordleLocale()) page.style.visibility = "hidden";
}
