// Reactions and pointing: passing remarks that are not stored.

import { announce, sentence } from "./speak.js";

const POINTING_LASTS = 8000;
const REACTION_LASTS = 3500;

function fillIn(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export class Signals {
  #pointing = new Map();

  constructor(board) {
    this.board = board;
  }

  receive({ seat, reaction, point }, name) {
    if (reaction) this.#react(name, reaction);
    if (point) this.#point(seat, name, point);
  }

  /** Puts the names of those who point on the things that they point at. */
  applyTo(tree) {
    for (const thing of tree.querySelectorAll("[data-point]")) {
      const names = [...this.#pointing.values()].filter(({ point }) => point === thing.dataset.point);
      if (names.length) thing.dataset.pointed = names.map(({ name }) => name).join(", ");
      else delete thing.dataset.pointed;
    }
  }

  #react(name, reaction) {
    const button = document.getElementById(`react-${reaction}`);
    if (!button) return;
    const bubble = document.createElement("p");
    bubble.append(Object.assign(document.createElement("b"), { textContent: button.textContent.trim() }), name);
    document.getElementById("reactions").append(bubble);
    setTimeout(() => bubble.remove(), REACTION_LASTS);
    announce(fillIn(sentence("reacts"), { name, reaction: button.getAttribute("aria-label") }));
  }

  #point(seat, name, point) {
    clearTimeout(this.#pointing.get(seat)?.timer);
    const timer = setTimeout(() => {
      this.#pointing.delete(seat);
      this.applyTo(this.board);
    }, POINTING_LASTS);
    this.#pointing.set(seat, { name, point, timer });
    this.applyTo(this.board);
    const thing = this.board.querySelector(`[data-point="${CSS.escape(point)}"]`)?.dataset.pointLabel;
    if (thing) announce(fillIn(sentence("suggests"), { name, thing }));
  }
}
