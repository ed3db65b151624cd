// Offline practice: stands in for the State's four handlers, with words of its own choosing.
import { useEffect, useState } from "react";
import { useConnection } from "./connection.js";
import { loadText, wordsLanguage } from "./languages.jsx";
import { finishedGames, readList, wordsUrl, writeList } from "./outbox.js";
import { derived, lastRowSpoken, objection, statusOf } from "./rules.js";
import { EMPTY, randomName } from "./stream.js";
import { t } from "./text.js";

const GAMES = "wordle.offline"; // the latest, so that one can be resumed and none soon repeats

const ownGames = () => readList(GAMES).filter((game) => game.language === wordsLanguage());
const unfinished = () => ownGames().findLast((game) => statusOf(game) === "playing");
const split = (words, length) => words.match(new RegExp(`.{${length}}`, "gu"));

function deal(lists, settings) {
  const lengths = Object.keys(lists);
  const length = [settings.practiceLength, "5", lengths[0]].find((each) => lengths.includes(each));
  const recent = new Set(ownGames().map(({ answer }) => answer));
  const all = split(lists[length].answers, length);
  const fresh = all.filter((word) => !recent.has(word));
  const words = fresh.length ? fresh : all;
  const rows = [settings.practiceGuesses, settings.guesses, document.documentElement.dataset.rows].map(Number).find((n) => n >= 4 && n <= 10);
  const difficulty = ["hard", "strict"].includes(settings.difficulty) ? settings.difficulty : "normal";
  const answer = words[Math.floor(Math.random() * words.length)];
  return { id: randomName(), language: wordsLanguage(), answer, rows, difficulty, guesses: [] };
}

/** Calls `show` with the State's vars and handlers after each change, or `leave` to hand back. */
function standIn(lists, alphabet, show, leave) {
  const vars = { ...EMPTY, stream: "", local: true, alphabet, lengths: Object.keys(lists).map(Number) };
  let game = null;
  let notices = 0;

  const tell = (text, spoken = "") => (vars.notice = { id: ++notices, text, spoken, shake: Boolean(text) });
  const isWord = (word) => split(lists[word.length].guesses, word.length).includes(word);

  function publish() {
    const { id, guesses, answer, rows, difficulty } = game;
    const sizes = { length: answer.length, max_guesses: rows };
    show({ ...handlers, game: { ...vars, ...derived(game), ...sizes, puzzle: `practice/offline-${id}`, guesses, difficulty, giveUp } });
  }

  /** As on the server, a game is kept from its first guess on. */
  function change(changes) {
    game = { ...game, ...changes };
    vars.row = "";
    if (!game.guesses.length) return;
    writeList(GAMES, [...readList(GAMES).filter(({ id }) => id !== game.id), game]);
    if (statusOf(game) !== "playing") finishedGames.add(game);
  }

  const stored = () => ownGames().find(({ id }) => id === game?.id); // another tab may have played on
  const key = (apply) => (number, ...details) => {
    if (number !== vars.acked + 1) return;
    vars.acked = number;
    if (statusOf(game) === "playing") apply(...details);
    publish();
  };
  const giveUp = () => (change({ gaveUp: true }), publish(), {});

  const handlers = {
    onResume({ stream, acked, row, guesses, newGame, browser }) {
      const held = newGame && stream !== vars.stream ? null : (stored() ?? game);
      game = held && (held.guesses.length || held.gaveUp) ? held : unfinished();
      if (!game && leave()) return;
      const dealt = game ?? deal(lists, browser);
      game ??= held?.answer.length === dealt.answer.length ? { ...dealt, id: held.id, answer: held.answer } : dealt;
      if (stream !== vars.stream) Object.assign(vars, { stream, acked, notice: null, row: guesses.length > game.guesses.length ? "" : row });
      vars.row = vars.row.slice(0, game.answer.length);
      publish();
    },
    onLetter: key((letter) => (vars.row = (vars.row + letter).slice(0, game.answer.length))),
    onBackspace: key(() => (vars.row = vars.row.slice(0, -1))),
    onEnter: key((seen) => {
      const refusal = vars.row.endsWith(seen) ? objection(game, vars.row, isWord) : t("Check this word, then press Enter");
      if (refusal) return tell(refusal);
      change({ guesses: [...game.guesses, vars.row] });
      tell("", lastRowSpoken(game));
    }),
  };
  return { ...handlers, game: {} };
}

function Offline({ lists, shown }) {
  const { lost } = useConnection();
  const [latest] = useState({});
  latest.lost = lost;
  const begun = shown.guesses.length > 0 || shown.status !== "playing";
  const stop = () => ((latest.active = false), shown.standIn(null), true);
  function start() {
    latest.active = true;
    shown.standIn(standIn(lists, shown.alphabet, shown.standIn, () => !latest.lost && stop()));
  }

  // A game stays with whoever has scored it. One that hasn't begun goes by the connection.
  useEffect(() => {
    const ours = shown.local && begun;
    if (!latest.active && (ours || (lost && !begun))) start();
    else if (!lost && !begun) stop();
  }, [lost, begun]);

  if (!lost || !begun || shown.local || (shown.loaded && shown.status !== "playing")) return null;
  return <button type="button" className="wordle-button" data-action="play-offline" onClick={shown.newGame}>{t("Play offline")}</button>;
}

/** The component, once it has its words and its text. */
export async function loaded() {
  const [lists] = await Promise.all([fetch(wordsUrl(wordsLanguage())).then((response) => response.json()), loadText()]);
  return ({ shown }) => <Offline lists={lists} shown={shown} />;
}
