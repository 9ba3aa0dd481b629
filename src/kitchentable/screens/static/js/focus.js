// An update never takes the focus away. When the focused control itself goes, the next choice inherits it.

const HEIRS = ["#curtain button", "#board [data-focus]", "#board [data-step]:not([aria-disabled=true])", "#board button"];
let orphaned = false;

export function isShown(element) {
  return element.isConnected && element.getClientRects().length > 0;
}

/** Runs a change to the page, and notes whether it cost the focus. */
export function watchingFocus(change) {
  const focused = document.activeElement;
  change();
  if (!focused || focused === document.body) return;
  if (!isShown(focused) || focused.disabled) orphaned = true;
  else if (document.activeElement === document.body) focused.focus({ preventScroll: true });
}

export function passFocusOn() {
  const focused = document.activeElement;
  if (focused !== document.body && isShown(focused) && !focused.disabled) orphaned = false;
  if (!orphaned) return;
  const heirs = HEIRS.flatMap((selector) => [...document.querySelectorAll(selector)]);
  const heir = heirs.find((control) => isShown(control) && !control.disabled) ?? document.getElementById("stage");
  heir.focus({ preventScroll: true });
  orphaned = false;
}
