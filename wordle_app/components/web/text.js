// Whole messages: t("Copied."), t("Row {number}", { number }), t("{count} word", "{count} words", { count }).
export function t(text, ...rest) {
  const values = typeof rest.at(-1) === "object" ? rest.pop() : {};
  const form = rest[0] && values.count !== 1 ? rest[0] : text;
  return form.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
