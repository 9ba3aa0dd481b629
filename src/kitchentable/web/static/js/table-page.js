// Wires the table's page: taps on the board, hints, the log, the review, and the game's own script.

import { fill } from "./actions.js";
import { ask, explain } from "./api.js";
import { announce, sentence, toast } from "./speak.js";
import { Table } from "./table.js";

const DOUBLE_TAP = 450;
const LONG_WAIT = 2500;

const stage = document.getElementById("stage");
const table = new Table(stage.dataset.table, JSON.parse(stage.dataset.status));
const { screen, reveal } = table;
const isSecondTap = (event) => event.detail > 1 && performance.now() - table.sentAt < DOUBLE_TAP;

function setLocal(changes) {
  screen.local.set(changes);
  screen.redress();
  table.rest();
}

function skip() {
  if (reveal.playing || table.status.bot_to_move) reveal.hurry();
}

function lookAt(stop) {
  table.stop = stop === "" ? null : Number(stop);
  if (reveal.playing) reveal.hurry();
  table.sync();
}

/** Fills a box from the server, saying meanwhile what is going on. */
async function load(box, request = {}) {
  const ticket = (box.ticket = {});
  const show = (html) => box.ticket === ticket && fill(box.id, html);
  const template = (name) => document.getElementById(`${box.id}-${name}`)?.innerHTML;
  show(template("waiting"));
  const timer = template("slow") && setTimeout(() => show(template("slow")), LONG_WAIT);
  box.setAttribute("aria-busy", "true");
  try {
    show((await ask(box.dataset.source, request)).html);
  } catch (error) {
    show(document.getElementById("load-failed").innerHTML);
    if (box.ticket === ticket) box.querySelector(".problem").textContent = explain(error);
  }
  box.request = request;
  box.removeAttribute("aria-busy");
  clearTimeout(timer);
}

function loadUnasked() {
  for (const box of document.querySelectorAll("[data-source][data-eager]")) if (!box.ticket) load(box);
}

const TAPS = {
  set(control) {
    screen.local.press(control);
    screen.redress();
  },
  step: (control, event) => isSecondTap(event) || table.send(control.dataset.step),
  point(control) {
    if (!table.status.may_point) return;
    const body = { point: control.dataset.point };
    ask(`/api/tables/${table.id}/signals`, { method: "POST", body }).catch((error) => toast(explain(error)));
  },
  show(control) {
    table.shown = Number(control.dataset.show);
    table.sync();
  },
  stop: (control) => lookAt(control.dataset.stop),
  log: () => load(document.getElementById("log-lines")),
  async hint() {
    await load(document.getElementById("hint-body"), { method: "POST", body: { seq: table.status.seq } });
    table.sync();
  },
  retry(control) {
    const box = control.closest("[data-source]");
    load(box, box.request);
  },
  review(control) {
    const box = document.getElementById("review-body");
    box.dataset.source = control.dataset.review;
    load(box);
  },
};

document.addEventListener("click", (event) => {
  const control = event.target.closest("button");
  const wasPlaying = reveal.playing;
  for (const [name, tap] of Object.entries(TAPS)) if (control && name in control.dataset) tap(control, event);
  if (control && "set" in control.dataset) table.rest();
  const isBrowsing = event.target.closest("[data-set], [data-open], [data-point], [data-stop], dialog, a, label, summary");
  if (!isBrowsing && !isSecondTap(event) && (wasPlaying || !table.busy)) skip();
});

document.addEventListener("keydown", ({ key, target }) => {
  if (target.closest("dialog, input, textarea, select")) return;
  if (key === "Escape" || (["Enter", " "].includes(key) && !target.closest("button, a, summary"))) skip();
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "replay-slider") lookAt(target.value);
});

document.addEventListener("changed", () => table.sync());

document.addEventListener("updated", ({ detail: { before, status } }) => {
  // Everybody who sat at the table goes along to a rematch that is called while they watch.
  if (status.rematch && !before.rematch && status.seats.length) location.assign(`/t/${status.rematch}`);
  if (status.stop !== null && before.stop === null) {
    scrollTo(0, 0);
    document.getElementById("replay-next").focus();
  }
  if (status.stop !== null && status.stop !== before.stop && !status.caption) screen.showSentence(sentence("replaying"));
  if (status.caption) screen.showSentence(status.caption);
  loadUnasked();
});

screen.redress();
if (stage.dataset.script) {
  const { mount } = await import(stage.dataset.script);
  mount({
    root: screen.board,
    get local() {
      return screen.local.values;
    },
    set: setLocal,
    send: (step) => table.send(step),
    announce,
    onRender: (listener) => screen.listeners.push(listener),
  });
  screen.redress();
}
table.sync();
