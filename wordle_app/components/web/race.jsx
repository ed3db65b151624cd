// What a race room needs of the browser.
import { useState } from "react";

/** A `<details>` whose content exists only while it is open, so that its code can wait too. */
export function Disclosure({ label, children, ...props }) {
  const [open, setOpen] = useState(false);
  const closeOnEscape = ({ key, target, currentTarget }) => {
    if (key === "Escape" && currentTarget.contains(target)) currentTarget.open = false;
  };
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)} onKeyDown={closeOnEscape} {...props}>
      <summary>{label}</summary>
      {open && <div>{children}</div>}
    </details>
  );
}

/** How many boards to put side by side on a projector, for the largest tiles. */
export function boardsAcross(count, columns, rows) {
  const tile = (across) => Math.min(1.7 / across / (columns + 1), 1 / Math.ceil(count / across) / (rows + 2));
  let best = 1;
  for (let across = 2; across <= count; across++) if (tile(across) > tile(best)) best = across;
  return best;
}
