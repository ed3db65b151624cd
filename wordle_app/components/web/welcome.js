// Whether to explain the game: until the player's first guess, or until they have read it.
import { useEffect } from "react";
import { setSetting, useSettings } from "./browser.js";
import { useEcho } from "./echo.jsx";

export const dismiss = () => setSetting("welcomed", "yes");

export function useWelcome() {
  const { loaded, guesses } = useEcho();
  const { welcomed } = useSettings();
  const begun = guesses.length > 0;
  useEffect(() => void (begun && !welcomed && dismiss()), [begun]);
  return loaded && !begun && !welcomed;
}
