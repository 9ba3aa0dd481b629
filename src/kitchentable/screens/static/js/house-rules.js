// The form for a new table: as many seats as players, and presets that fill in the house rules.

const form = document.getElementById("every-rule").closest("form");
const rules = [...form.querySelectorAll("[data-rule]")];
const players = () => Number(form.elements.players?.value || 1);

function defaultOf(field) {
  if (field.type === "checkbox") return field.defaultChecked;
  return field.options ? [...field.options].find((option) => option.defaultSelected).value : field.defaultValue;
}

function valueOf(field) {
  return field.type === "checkbox" ? field.checked : field.value;
}

function applyPreset() {
  const preset = form.querySelector("[data-preset]:checked");
  if (!preset) return;
  const values = JSON.parse(preset.dataset.preset)[players()] ?? {};
  for (const field of rules.filter(({ type }) => type !== "file")) {
    const value = values[field.name] ?? defaultOf(field);
    if (field.type === "checkbox") field.checked = value;
    else field.value = [value].flat().join(", ");
  }
}

function show() {
  for (const row of form.querySelectorAll(".seat-choice")) {
    row.hidden = Number(row.dataset.seat) >= players();
    const kind = row.querySelector("input:checked").value;
    row.querySelector("input.field").hidden = kind !== "me";
    row.querySelector("select").hidden = kind !== "bot";
  }
  const changed = rules.filter((field) => valueOf(field) !== defaultOf(field));
  for (const field of rules) field.closest(".rule").classList.toggle("changed", changed.includes(field));
  const count = document.getElementById("rules-changed");
  Object.assign(count, { textContent: count.dataset.text.replace("{n}", changed.length), hidden: !changed.length });
}

form.addEventListener("change", ({ target }) => {
  // Rules changed by hand are no longer a preset, which would overwrite them when the number of players changed.
  if (rules.includes(target)) for (const preset of form.querySelectorAll("[data-preset]")) preset.checked = false;
  else applyPreset();
  show();
});

show();
addEventListener("pageshow", show);
