// Buttons and forms that change something: it happens once, now, or the player is told that it didn't.
import { createContext, useContext, useEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { showModal } from "./back.js";
import { browser } from "./browser.js";
import { request, useConnection } from "./connection.js";
import { t } from "./text.js";

const DOUBLE_TAP_MS = 400;
const SUCCESS_MS = 10_000;

const FormContext = createContext(null);
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

function useAction({ event, fields, ask, confirm, onDone, via = request }) {
  const [pending, setPending] = useState(false);
  const [outcome, setOutcome] = useState(null);
  const [question, setQuestion] = useState(null);
  const { epoch } = useConnection();
  const live = useRef({}).current;
  const line = useRef(null);

  useEffect(() => ((live.mounted = true), () => void (live.mounted = false)), []);
  useEffect(() => void (outcome?.unsent && setOutcome(null)), [epoch]);
  // An outcome is stale once the player has moved on.
  useEffect(() => {
    if (!outcome) return;
    line.current?.scrollIntoView({ block: "nearest" });
    const stop = new AbortController();
    const clear = () => setOutcome(null);
    const options = { signal: stop.signal, capture: true };
    addEventListener("input", clear, options);
    addEventListener("keydown", ({ key }) => key?.length === 1 && clear(), options);
    addEventListener("click", ({ target }) => target.closest?.("button") && clear(), options);
    const timer = outcome.failed || setTimeout(clear, SUCCESS_MS);
    return () => (stop.abort(), clearTimeout(timer));
  }, [outcome]);

  async function send(form, done) {
    const sent = JSON.stringify(form);
    if (live.waiting || live.sent === sent) return;
    Object.assign(live, { waiting: true, sent });
    setOutcome(null);
    setPending(true);
    const secondTap = pause(DOUBLE_TAP_MS);
    const reply = await via(event, { browser: browser(), form }, () => live.mounted);
    live.waiting = false;
    if (!reply.failed) done?.(), onDone?.(reply);
    await secondTap;
    if (live.sent !== sent) return;
    live.sent = null;
    setPending(false);
    setOutcome(reply.text ? reply : null);
  }

  // The question keeps the target that it named, though the list around the button may shift.
  function start(values, done) {
    const run = () => send({ ...values, ...fields }, done);
    if (!ask) run();
    else if (!pending) setQuestion({ ask, confirm, run });
  }

  const report = (
    <>
      <span ref={line} className="outcome" aria-live="polite" data-outcome={outcome ? (outcome.failed ? "failed" : "done") : undefined}>
        {outcome?.text}
      </span>
      {question && <Question {...question} close={() => setQuestion(null)} />}
    </>
  );
  return { start, pending, report };
}

function Question({ ask, confirm, run, close }) {
  const dialog = useRef(null);
  // The second half of a double tap must not answer it.
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    showModal(dialog.current);
    pause(DOUBLE_TAP_MS).then(() => setArmed(true));
  }, []);
  const answer = (then) => () => armed && (dialog.current.close(), then?.());
  return createPortal(
    <dialog ref={dialog} role="alertdialog" className="question" aria-labelledby="question" onClose={close}>
      <p id="question">{ask}</p>
      <div className="buttons">
        <Button aria-disabled={!armed} data-action="cancel" onClick={answer()}>{t("Cancel")}</Button>
        <Button aria-disabled={!armed} data-action="confirm" data-primary="true" onClick={answer(run)}>{confirm}</Button>
      </div>
    </dialog>,
    document.body,
  );
}

/** Disabled until the first connection has been tried, since before then a tap would be lost. */
function Button({ pending, disabled, className = "wordle-button", ...props }) {
  const { epoch, lost } = useConnection();
  const busy = pending ? { "aria-disabled": true, "data-pending": "" } : {};
  return <button type="button" className={className} disabled={disabled || !(epoch || lost)} {...busy} {...props} />;
}

/** `via` takes the place of `request`, for work that is done elsewhere. */
export function ActionButton({ event, fields, ask, confirm, onDone, via, ...props }) {
  const { start, pending, report } = useAction({ event, fields, ask, confirm: confirm || props.children, onDone, via });
  return (
    <>
      <Button pending={pending} onClick={({ detail }) => detail > 1 || pending || start()} {...props} />
      {report}
    </>
  );
}

/** `via` stands in for `request`, for a form that is too big for the socket. */
export function ActionForm({ event, fields, ask, confirm, onDone, via, clear, children, ...props }) {
  const { start, pending, report } = useAction({ event, fields, ask, confirm, onDone, via });
  function submit(submission) {
    submission.preventDefault();
    const form = submission.currentTarget;
    const values = new FormData(form, submission.nativeEvent.submitter);
    start(Object.fromEntries(values), () => clear && form.reset());
  }
  return (
    <form onSubmit={submit} {...props}>
      <FormContext value={{ pending }}>{children}</FormContext>
      {report}
    </form>
  );
}

export function SubmitButton({ disabled, ...props }) {
  const form = useContext(FormContext);
  const { online } = useConnection();
  // Reflex would queue a plain form's event until the connection is back.
  return <Button type="submit" pending={form?.pending} disabled={disabled || !(form || online)} {...props} />;
}
