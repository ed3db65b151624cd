// Whole messages: t("Copied."), t("Row {number}", { number }), t("{count} word", "{count} words", { count }).
// The texts are double-quoted literals, which the site's build replaces by short ids.
//
// A catalogue is { locale, direction, text }. The site has one, and so has each embedded game.
import { Children, Fragment, createContext, createElement, use, useSyncExternalStore } from "react";

export const Catalogue = createContext(null);

/** Holds the site's catalogue, for what is said outside a render. */
export const site = { catalogue: { locale: "en", text: {} } };

/** The nearest catalogue while rendering, which is the only time that React can tell. */
export function catalogueInUse() {
  try {
    return use(Catalogue) ?? site.catalogue;
  } catch {
    return site.catalogue;
  }
}

/** For `Intl`: the server's digits and calendar. Its English is British. */
export const formatsOf = (locale) => `${locale === "en" ? "en-GB" : locale}-u-nu-latn-ca-gregory`;

export function formatted(value, locale) {
  const tag = formatsOf(locale);
  if (typeof value === "number") return value % 1 || value > 999 ? value.toLocaleString(tag, { useGrouping: true }) : value;
  if (value instanceof Date) return value.toLocaleDateString(tag, { dateStyle: "long" });
  return Array.isArray(value) ? new Intl.ListFormat(tag).format(value.map(String)) : value;
}

export const localNumber = (value) => formatted(value, catalogueInUse().locale);

function pieces(catalogue, key, ...rest) {
  const { locale, text, missing } = catalogue;
  const values = typeof rest.at(-1) === "object" ? rest.pop() : {};
  let form = text[key] ?? missing?.(key, values) ?? { one: key, other: rest[0] ?? key };
  if (form.other != null) form = form[new Intl.PluralRules(locale).select(values.count)] ?? form.other;
  return form.split(/\{(\w+)\}/).map((piece, at) => (at % 2 ? formatted(values[piece], locale) : piece));
}

export const t = (...message) => pieces(catalogueInUse(), ...message).join("");

/** A `t` that keeps to this game's catalogue in event handlers and effects too. */
export function useText() {
  const catalogue = catalogueInUse();
  return (...message) => pieces(catalogue, ...message).join("");
}

/** A message with components in it. It isn't prerendered, since their order depends on the language. */
export function Sentence({ message, values, slots, children }) {
  if (!useSyncExternalStore(() => () => {}, () => true, () => false)) return null;
  const parts = Object.fromEntries(Children.toArray(children).map((child, at) => [slots[at], child]));
  return createElement(Fragment, null, ...pieces(catalogueInUse(), message, { ...values, ...parts }));
}

export function Worded({ catalogue, children }) {
  const box = { lang: catalogue.locale, dir: catalogue.direction, style: { display: "contents" } };
  return createElement(Catalogue, { value: catalogue }, createElement("div", box, children));
}
