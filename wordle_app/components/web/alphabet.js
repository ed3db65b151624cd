// What a game's alphabet makes of a key. `Language.normalise` does the same on the server.

function tilesOfOne(character, alphabet) {
  const { letters, folds, cases } = alphabet;
  const capital = character.toUpperCase();
  const upper = cases[character] ?? (capital.length === 1 ? capital : character);
  const lower = character.toLowerCase();
  const tiles = folds[character] ?? folds[upper] ?? folds[lower] ?? [upper, lower].find((form) => form.length === 1 && letters.includes(form));
  if (tiles != null) return tiles;
  const bare = character.normalize("NFKD").replace(/\p{Mn}/gu, "");
  return bare.normalize("NFC") === character ? null : tilesOf(bare, alphabet);
}

/** The tiles that `text` is played as, or null if it is of another alphabet. */
export function tilesOf(text, alphabet) {
  const tiles = Array.from(text.normalize("NFC"), (character) => tilesOfOne(character, alphabet));
  return tiles.includes(null) ? null : tiles.join("");
}

/** The layout of that name, or else the customary one. `width` is in letter keys. */
export function keyboardOf({ keyboards }, wanted) {
  const name = Object.hasOwn(keyboards, wanted) ? wanted : Object.keys(keyboards)[0];
  const rows = keyboards[name].map((row) => [...row]);
  return { name, rows, width: Math.max(10, rows.at(-1).length + 2.6, ...rows.map((row) => row.length)) };
}
