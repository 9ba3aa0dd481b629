// What this browser prefers. It is kept in cookies, because the server draws the pages.

const YEAR = 365 * 24 * 60 * 60;

export function recall(name) {
  const found = document.cookie.split("; ").find((cookie) => cookie.startsWith(`${name}=`));
  return found ? found.slice(name.length + 1) : "";
}

export function remember(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR}; samesite=lax`;
}

export function switches() {
  return recall("switches").split(".").filter(Boolean);
}

export function flip(name, on) {
  const others = switches().filter((other) => other !== name);
  remember("switches", (on ? [...others, name] : others).join("."));
}
