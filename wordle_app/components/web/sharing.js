// Handing text on: the share sheet, then the clipboard, then a selection for the player to copy.
// A button acts on the [data-share-text] in its [data-share] box, and reports in that box's status.
import { useSyncExternalStore } from "react";
import { t } from "./text.js";

export const useShareSheet = () => useSyncExternalStore(() => () => {}, () => Boolean(navigator.share), () => false);

const part = (button, selector) => button.closest("[data-share]").querySelector(selector);
const sourceOf = (button) => part(button, `[data-share-text="${button.dataset.source ?? ""}"]`);

async function copyFrom(button) {
  const source = sourceOf(button);
  const status = part(button, "[role=status]");
  status.textContent = "";
  let copied = true;
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
  } catch {
    // There is no clipboard over plain HTTP, and a browser may refuse it anywhere.
    const fold = source.closest("details:not([open])");
    if (fold) fold.open = true;
    if (source.select) source.select();
    else getSelection().selectAllChildren(source);
    copied = document.execCommand("copy");
    if (fold) fold.open = !copied;
  }
  status.textContent = copied ? t("Copied.") : t("Couldn't copy. The text is selected, so copy it yourself.");
}

export const copy = (event) => copyFrom(event.currentTarget);

export function share({ currentTarget: button }) {
  const source = sourceOf(button);
  navigator
    .share({ text: source.value ?? source.textContent })
    .catch((error) => error.name === "AbortError" || copyFrom(button));
}
