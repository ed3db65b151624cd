// Following the player: a link or a deletion, made on any device, and a change of secret.
import { catchUp, onMessage } from "./connection.js";
import { forgetBoards } from "./memory.js";

if (typeof window !== "undefined") {
  let heardUpTo = 0;
  onMessage("player", ({ text, at, ago }) => {
    // A tab is told again when it reconnects, and so is a page that was opened afterwards.
    if (at <= heardUpTo || ago * 1000 > Date.now() - performance.timeOrigin) return;
    heardUpTo = at;
    forgetBoards();
    catchUp(text);
  });
  onMessage("switch", async (order) => (await import("./switching.js")).switchPlayer(order));
  addEventListener("wordle:player", () => catchUp());
  if (localStorage.getItem("wordle.empty")) import("./switching.js").then(({ offerToLink }) => offerToLink());
}
