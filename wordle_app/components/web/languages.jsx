// The site's two languages: the interface's, which is a setting, and the words', which is in the address.
import { useEffect, useLayoutEffect, useState } from "react";
import { useLocation } from "react-router";
import built from "$/utils/built-text.js";
import { setSetting, useSettings } from "./browser.js";
import { Catalogue, catalogueInUse, site } from "./text.js";

const page = globalThis.document?.documentElement;
const opened = page ? window.wordleAddress(location.pathname) : { language: "", prefix: "" };
const wholes = {};
let show = () => {};
let missed = false;

// With the language as the router's base, every route and link works inside it.
if (opened.prefix) window.__reactRouterContext.basename = opened.prefix;

export const textUrl = () => `/text/${window.wordleLocale()}.json?v=${built.version}`;

/** Fetch all of the interface's text. A page comes with only what it shows at first. */
export async function loadText() {
  const locale = window.wordleLocale();
  if (site.catalogue.locale === locale && !site.catalogue.missing) return;
  wholes[locale] ??= fetch(textUrl()).then((response) => response.json());
  const whole = await wholes[locale].catch(() => void delete wholes[locale]);
  if (!whole) return void (page.style.visibility = "");
  if (locale !== window.wordleLocale()) return;
  // A new catalogue redraws every message, which the first key shouldn't have to wait for.
  if (locale === site.catalogue.locale && !missed) Object.assign(site.catalogue, whole, { missing: null });
  else show((site.catalogue = whole));
}

if (page) {
  const carried = document.getElementById("text")?.textContent;
  site.catalogue = carried ? { ...JSON.parse(carried), missing: () => ((missed = true), loadText(), "") } : built.catalogue;
  // Anything that leads to more text begins with one of these.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, loadText, { once: true });
} else {
  // Prerendering leaves marks, for the server to fill in the reader's language.
  const mark = (id, values) => `⟦${id}${encodeURIComponent(JSON.stringify(values))}⟧`;
  site.catalogue = built.catalogue ?? { locale: "en", text: {}, missing: mark };
}

// The HTML is hydrated with the text that it came with, even if another has arrived by then.
const firstCatalogue = site.catalogue;

/** Where the router's `path` leads, if that needs another base than this page's. */
function elsewhere(path) {
  if (!page) return null;
  if (window.wordleAddress(path).prefix) return path;
  return window.wordleAddress(opened.prefix + path).language === opened.language ? null : `/${opened.language}${path}`;
}

/** Surrounds every page. */
export function Languages({ children }) {
  const [catalogue, setCatalogue] = useState(firstCatalogue);
  const { locale } = useSettings();
  const { pathname, search, hash } = useLocation();
  const [firstPath] = useState(pathname);
  const leavingFor = pathname !== firstPath && elsewhere(pathname);

  useEffect(() => void (leavingFor && location.replace(leavingFor + search + hash)), [leavingFor]);
  useEffect(() => {
    show = setCatalogue;
    show(site.catalogue);
    // The cookie lets the server send the next page in the chosen language.
    const chosen = window.wordleSettings().locale && window.wordleLocale();
    document.cookie = `wordle.locale=${chosen}; path=/; max-age=${chosen ? 31536000 : 0}; samesite=lax`;
    if (window.wordleLocale() !== site.catalogue.locale) loadText();
  }, [locale]);
  useLayoutEffect(() => {
    Object.assign(page, { lang: catalogue.locale, dir: catalogue.direction });
    if (catalogue.locale === window.wordleLocale()) page.style.visibility = "";
  }, [catalogue]);

  return <Catalogue value={catalogue}>{!leavingFor && children}</Catalogue>;
}

export const interfaceLanguage = () => catalogueInUse().locale;
export const wordsLanguage = () => opened.language;

/** The offered languages as [code, name]. A host's own aren't among the `bundled` names. */
export function offeredLanguages(bundled) {
  const names = { ...bundled, ...JSON.parse(page.dataset.names) };
  return page.dataset.languages.split(" ").map((code) => [code, names[code]]);
}

/** The names of the keyboard layouts of the game on show, or else of the page's words. */
export const layouts = (alphabet) => Object.keys((alphabet ?? JSON.parse(page.dataset.alphabet ?? "{}")).keyboards ?? {});

export function addressIn(code, path) {
  const unprefixed = code === "en" && window.wordleAddress("/").language === code;
  return unprefixed ? path : `/${code}${path.replace(/\/$/, "")}`;
}

/** Go to the same mode in other words. The menus stay in the language that they are in. */
export function playIn(code, path) {
  setSetting("locale", window.wordleLocale());
  setSetting("words", code);
  // A challenge, race or group has words of its own, so the daily stands in for it.
  location.assign(addressIn(code, /^\/(c|g|race)\/./.test(path) ? "/" : path));
}

/** The visitor's own language, if it is offered and this page's words are in another. */
export function useOwnLanguage() {
  const { words } = useSettings();
  const [wishes, setWishes] = useState([]);
  useEffect(() => setWishes([words, ...navigator.languages.map((tag) => tag.split("-")[0])]), [words]);
  const code = wishes.find((each) => page.dataset.languages.split(" ").includes(each));
  if (!code || code === opened.language) return {};
  const name = JSON.parse(page.dataset.names)[code] ?? new Intl.DisplayNames(catalogueInUse().locale, { type: "language" }).of(code);
  return { name, address: addressIn(code, "/") };
}
