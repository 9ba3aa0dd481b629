// The ways in which a page tells the player something. Every sentence comes from the server.

const KEPT_ANNOUNCEMENTS = 200;
const GAP = 8;
let toastTimer;

/** A sentence that the page was given for the script's use. */
export function sentence(name) {
  return document.getElementById("sentences").dataset[name];
}

/** Each sentence is a new child of a log, so that a screen reader queues them all and drops none. */
export function announce(text) {
  if (!text) return;
  // An open dialog makes the rest of the page inert, live regions included, so each has a log of its own.
  const log = document.querySelector("dialog[open] .announcer") ?? document.getElementById("announcer");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild.remove();
}

export function clearToast() {
  document.getElementById("toast").replaceChildren();
}

/** Shown beside `control`, if there is one, since that is where the player is looking. */
export function toast(text, control) {
  const box = document.getElementById("toast");
  box.textContent = text;
  // Shown anew each time, which lifts it above any open dialog.
  box.togglePopover?.(false);
  box.togglePopover?.(true);
  const near = control?.getBoundingClientRect();
  const top = near && (near.top > innerHeight / 2 ? near.top - box.offsetHeight - GAP : near.bottom + GAP);
  box.style.top = near ? `${Math.max(GAP, Math.min(top, innerHeight - box.offsetHeight - GAP))}px` : "";
  announce(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, 3000 + 50 * text.length);
}
