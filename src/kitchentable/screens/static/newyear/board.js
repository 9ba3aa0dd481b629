// Between a place and its cards: a guard against double taps, and the keyboard's way in and out.

const DOUBLE_TAP = 600;
const FINGER = 24;

export function mount(table) {
  let opening = null;

  // On a phone a card appears under the finger that chose the place, and playing it cannot be taken back.
  table.root.addEventListener("click", (event) => {
    if (event.target.closest(".ny-card") && repeats(opening, event)) event.stopPropagation();
    opening = event.target.closest(".ny-place") && event.detail ? event : null;
  });

  // On the document, so that the page has laid the cards out by now. A click without a count came from a key.
  document.addEventListener("click", (event) => {
    const place = event.detail ? null : event.target.closest(".ny-place");
    if (place) table.root.querySelector(`#ny-hand-${place.dataset.place} button`)?.focus();
  });

  table.root.addEventListener("keydown", ({ key, target }) => {
    const hand = target.closest(".ny-hand");
    if (key !== "Escape" || !hand) return;
    table.root.querySelector(`#ny-place-${hand.dataset.place}`).focus();
    table.set({ place: "" });
  });
}

function repeats(first, second) {
  if (!first || second.timeStamp - first.timeStamp > DOUBLE_TAP) return false;
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < FINGER;
}
