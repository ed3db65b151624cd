// What offline practice keeps in the browser.

const FINISHED = "wordle.finished";
const MOST_KEPT = 200;

export const wordsUrl = (language) => `/offline/${language}.json`;

export function readList(name) {
  try {
    return JSON.parse(localStorage.getItem(name)).filter((game) => game.guesses.map && game.answer.at);
  } catch {
    return [];
  }
}

export function writeList(name, games) {
  try {
    localStorage.setItem(name, JSON.stringify(games.slice(-MOST_KEPT)));
  } catch {} // storage is full
}

/** The games that the server hasn't had yet. */
export const finishedGames = {
  all: () => readList(FINISHED),
  add(game) {
    writeList(FINISHED, [...readList(FINISHED), game]);
    finishedGames.onAdd?.();
  },
  remove: ({ id }) => writeList(FINISHED, readList(FINISHED).filter((game) => game.id !== id)),
};
