// Colours in words.
import { t } from "./text.js";

export function spokenLetter(letter, state) {
  if (state === "correct") return t("{letter}, correct", { letter });
  if (state === "present") return t("{letter}, present", { letter });
  return state === "absent" ? t("{letter}, absent", { letter }) : letter;
}

function spokenTile({ letter, state }) {
  if (state === "correct") return t("{letter} correct", { letter });
  return state === "present" ? t("{letter} present", { letter }) : t("{letter} absent", { letter });
}

export const spokenRow = (tiles) => tiles.map(spokenTile).join(", ");
