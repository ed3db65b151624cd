// Has Back close a dialog rather than leave the page, through an extra entry in the history.
//
// A dialog closed in another way leaves its entry, because going back just then would cancel a link
// in it. The next dialog reuses that entry, and Back skips it.

const markedKey = () => history.state?.dialog && history.state.key;
let marked = null;

export function showModal(dialog) {
  dialog.showModal();
  if (!markedKey()) history.pushState({ ...history.state, dialog: true }, "");
  marked = markedKey();
}

function wentBack(event) {
  const leftTheEntry = marked && !markedKey() && history.state?.key === marked;
  marked = markedKey();
  if (!leftTheEntry) return;
  event.stopImmediatePropagation(); // to the router, nothing has happened
  const open = [...document.querySelectorAll("dialog[open]")];
  if (!open.length) return history.back();
  open.pop().close();
  if (open.length) showModal(open.pop());
}

if (typeof window !== "undefined") {
  marked = markedKey();
  addEventListener("popstate", wentBack, { capture: true });
}
