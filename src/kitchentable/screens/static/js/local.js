// What a player has arranged but not yet sent: shirts on a line, the place being browsed.

function pairs(text = "") {
  return text
    .split(/\s+/)
    .filter(Boolean)
    .map((pair) => pair.split("="));
}

export class Local {
  values = {};
  #key = null;

  set(changes) {
    for (const [name, value] of Object.entries(changes)) this.values[name] = String(value);
  }

  press(control) {
    this.set(Object.fromEntries(pairs(control.dataset.set)));
  }

  /** Shows and hides the parts of a board, whether it is in the page or about to be patched in. */
  applyTo(tree) {
    const root = tree.querySelector("[data-local]");
    if (root) {
      const key = root.dataset.localKey ?? "";
      this.values = { ...Object.fromEntries(pairs(root.dataset.local)), ...(key === this.#key ? this.values : {}) };
      this.#key = key;
      for (const [name, value] of Object.entries(this.values)) root.setAttribute(`data-is-${name}`, value);
    }
    for (const part of tree.querySelectorAll("[data-when]")) {
      part.toggleAttribute("hidden", !this.#holds(part.dataset.when));
    }
    for (const control of tree.querySelectorAll("[data-set][aria-pressed]")) {
      control.setAttribute("aria-pressed", this.#holds(control.dataset.set));
    }
  }

  #holds(conditions) {
    return pairs(conditions).every(([name, wanted]) => wanted.split("|").includes(this.values[name] ?? ""));
  }
}
