// Tapping and dragging shirts. The page lists every hanging that is allowed; this only picks among them.

const LINES = ["night", "daytime", "futon"];
const DRAG_THRESHOLD = 8;

export function mount(table) {
  const { root } = table;
  const board = () => root.querySelector(".laundry");
  const count = (line) => Number(table.local[line]);
  const hanging = () => board()?.dataset.stage === "hang";

  /** Takes the allowed hanging that has `loads` on `line` and disturbs the other lines least. */
  function hang(line, loads, others = {}) {
    const wanted = (other) => others[other] ?? count(other);
    const distance = ({ dataset }) => LINES.reduce((sum, other) => sum + Math.abs(dataset[other] - wanted(other)), 0);
    const [nearest] = [...root.querySelectorAll(`.choice[data-${line}="${loads}"]`)].sort(
      (one, other) => distance(one) - distance(other),
    );
    if (!nearest) return;
    table.set(Object.fromEntries(LINES.map((name) => [name, nearest.dataset[name]])));
    const parts = [nearest.querySelector("button"), nearest.querySelector(".prospect")];
    for (const part of parts) table.announce(part.textContent.trim().replace(/\s+/g, " "));
  }

  /** A peg that cannot be had is pressed all the same, so that the page gives its reason. */
  function hangOneMore(line, others) {
    const peg = root.querySelector(`#peg-${line}-${count(line) + 1}`);
    if (peg?.hasAttribute("aria-disabled")) peg.click();
    else if (peg) hang(line, count(line) + 1, others);
  }

  function lift(lifted) {
    board().classList.toggle("lifted", lifted);
  }

  root.addEventListener("click", ({ target }) => {
    if (!hanging()) return;
    const wasLifted = board().classList.contains("lifted");
    lift(Boolean(target.closest(".basket")) && !wasLifted);
    const line = target.closest("[data-line]")?.dataset.line;
    const peg = target.closest(".peg");
    if (!line || peg?.hasAttribute("aria-disabled")) return;
    if (!peg || (wasLifted && line !== "futon")) return hangOneMore(line);
    const loads = Number(peg.dataset.peg);
    hang(line, loads === count(line) ? loads - 1 : loads);
  });

  root.addEventListener("pointerdown", (start) => {
    const source = start.target.closest('.basket:not([data-left="0"]), .half .peg[aria-pressed="true"]');
    if (!source || !hanging() || start.button !== 0) return;
    const from = source.closest("[data-line]")?.dataset.line;
    const picture = root.querySelector(".heap img");
    drag(start, picture, lift, (to) => {
      if (!hanging() || to === from) return;
      if (to) hangOneMore(to, from ? { [from]: count(from) - 1 } : {});
      else hang(from, count(from) - 1);
    });
  });

  table.onRender(() => {
    if (!hanging()) return;
    for (const peg of root.querySelectorAll(".peg")) {
      peg.setAttribute("aria-pressed", peg.dataset.peg <= count(peg.closest("[data-line]").dataset.line));
    }
    const { left } = root.querySelector(".choice:not([hidden])").dataset;
    root.querySelector(".basket").dataset.left = left;
    root.querySelector(".count b").textContent = left;
  });

  // A sky that had to be fetched in the middle of the reveal would flash blank.
  for (const part of ["night", "day"]) {
    for (let weather = 1; weather <= 6; weather += 1) {
      new Image().src = new URL(`../../art/laundry/sky-${weather}-${part}.svg`, import.meta.url);
    }
  }
}

/** Carries a copy of `picture` under the pointer, and tells `drop` which line it was let go over, if any. */
function drag(start, picture, lift, drop) {
  const listening = new AbortController();
  const listen = (type, listener) =>
    addEventListener(type, (event) => event.pointerId === start.pointerId && listener(event), {
      signal: listening.signal,
    });
  const halfUnder = ({ clientX, clientY }) =>
    document.elementsFromPoint(clientX, clientY).find((element) => element.matches(".half"));
  const highlight = (under) => {
    for (const half of document.querySelectorAll(".laundry .half")) half.classList.toggle("under", half === under);
  };
  let carried = null;

  function end() {
    listening.abort();
    if (!carried) return;
    carried.remove();
    highlight(null);
    lift(false);
  }

  listen("pointermove", (move) => {
    if (!carried && Math.hypot(move.clientX - start.clientX, move.clientY - start.clientY) < DRAG_THRESHOLD) return;
    if (!carried) {
      carried = document.body.appendChild(picture.cloneNode());
      carried.className = "laundry-carried";
      lift(true);
    }
    carried.style.left = `${move.clientX}px`;
    carried.style.top = `${move.clientY}px`;
    highlight(halfUnder(move));
  });
  listen("pointercancel", end);
  listen("pointerup", (up) => {
    end();
    if (!carried) return;
    // A mouse follows a drag with a click, which would count as a tap as well.
    const swallowing = new AbortController();
    addEventListener("click", (click) => click.isTrusted && click.stopPropagation(), {
      capture: true,
      signal: swallowing.signal,
    });
    setTimeout(() => swallowing.abort());
    drop(halfUnder(up)?.dataset.line);
  });
}
