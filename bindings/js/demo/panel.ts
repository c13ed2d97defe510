// The tuning panel. Its presets, sections and settings all come from the library's table.
import { presetNames, settingsTable, type SomeSettings } from "bearing-controller";
import { stringifySettings } from "bearing-controller/files";
import { addSetting, inWords } from "./controls.js";
import { add, element, isTyping, report } from "./page.js";
import type { Tuning } from "./tuning.js";

interface PanelOptions {
  /** The tuning that the demo opens with. */
  start: SomeSettings;
  /** Keys of the settings that are also shown at the top. */
  spotlight: string[];
  /** Keys of the settings that the page sets itself. */
  automatic: string[];
}

function addPresets(tuning: Tuning, start: SomeSettings): void {
  function replaceWith(settings: SomeSettings): void {
    const had = tuning.changes().length > 0 && tuning.link;
    tuning.use(settings);
    if (had && had !== tuning.link) report("Undo brings back the tuning that you had.");
  }
  const buttons = presetNames.map((preset) => add(element("presets"), "button", { textContent: inWords(preset), onclick: () => replaceWith({ preset }) }));
  add(element("presets"), "button", { textContent: "↺ start again", onclick: () => replaceWith(start) });
  const summary = element("in-force");
  function refresh(): void {
    const { length } = tuning.changes();
    buttons.forEach((button, i) => (button.ariaPressed = String(length === 0 && presetNames[i] === tuning.preset)));
    summary.textContent = length === 0 ? inWords(tuning.preset) : `${inWords(tuning.preset)} with ${length} ${length === 1 ? "change" : "changes"}`;
  }
  tuning.addEventListener("change", refresh);
  refresh();
}

function addUndo(tuning: Tuning): void {
  const ways = ["undo", "redo"] as const;
  const refresh = () => ways.forEach((way) => element(way).toggleAttribute("disabled", tuning.history[way].length === 0));
  for (const way of ways) element(way).onclick = () => tuning.go(way);
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || isTyping()) return;
    event.preventDefault();
    tuning.go(event.shiftKey ? "redo" : "undo");
  });
  tuning.addEventListener("change", refresh);
  refresh();
}

function addSections(tuning: Tuning, automatic: string[]): void {
  const rows = settingsTable.filter(({ key }) => !automatic.includes(key));
  const sections = [...new Set(rows.map(({ section }) => section))].map((section) => {
    const folder = add(element("settings"), "details");
    add(folder, "summary", { textContent: inWords(section) });
    const lines = rows.filter((row) => row.section === section)
      .map((row) => ({ line: addSetting(folder, row, row.name, tuning), words: inWords(`${row.key} ${row.help}`).toLowerCase() }));
    return { folder, lines };
  });
  const find = element("find") as HTMLInputElement;
  find.addEventListener("input", () => {
    const wanted = inWords(find.value).trim().toLowerCase();
    for (const { folder, lines } of sections) {
      for (const { line, words } of lines) line.hidden = !words.includes(wanted);
      folder.hidden = lines.every(({ line }) => line.hidden);
      folder.open = wanted !== "";
    }
    element("no-match").textContent = sections.every(({ folder }) => folder.hidden) ? `No setting has "${find.value.trim()}" in its name or its help.` : "";
  });
}

async function share(tuning: Tuning): Promise<void> {
  try {
    await navigator.clipboard.writeText(new URL(tuning.link, location.href).href);
    report("A link to this tuning is copied.");
  } catch {
    report("The browser would not copy it. The link is in the address bar.");
  }
}

export function buildPanel(tuning: Tuning, { start, spotlight, automatic }: PanelOptions): void {
  addUndo(tuning);
  addPresets(tuning, start);
  for (const row of settingsTable) if (spotlight.includes(row.key)) addSetting(element("spotlight"), row, row.key, tuning);
  addSections(tuning, automatic);

  const panel = element("panel"), toggle = element("tune");
  toggle.onclick = () => {
    panel.hidden = !panel.hidden;
    toggle.ariaExpanded = String(!panel.hidden);
    toggle.textContent = panel.hidden ? "Tune" : "Close";
  };
  element("share").onclick = () => share(tuning);
  element("save").onclick = () => Object.assign(document.createElement("a"), {
    href: `data:application/toml,${encodeURIComponent(stringifySettings(tuning.settings))}`, download: "bearing-settings.toml",
  }).click();
}
