// The findings arrive below the form, out of sight on a phone, so the page goes to them.

const form = document.getElementById("experiment");
const run = document.getElementById("run");
let waiting = false;

form.addEventListener("submit", () => (waiting = true));

document.addEventListener("changed", () => {
  if (!waiting || run.hasAttribute("aria-busy")) return;
  waiting = false;
  if (form.querySelector(".problem").textContent) return;
  const verdict = document.getElementById("verdict");
  verdict.focus({ preventScroll: true });
  verdict.scrollIntoView();
});
