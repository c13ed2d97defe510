// The settings in force, as a preset and the changes to it. Every change can be undone.
import { completeSettings, presetNames, settingsTable, type PresetName, type SettingInfo, type Settings, type SomeSettings } from "bearing-controller";

type Sections = Record<string, Record<string, unknown>>;

const mostRemembered = 200;
const valueIn = (settings: Settings, { section, name }: SettingInfo) => (settings as unknown as Sections)[section][name];

/** Text that is not a value of the setting's type is passed on as it is, for the library to refuse. */
export function fromText({ type }: SettingInfo, text: string): unknown {
  const number = (part: string) => (part.trim() === "" || Number.isNaN(Number(part)) ? part : Number(part));
  if (type === "number") return number(text);
  if (type === "layers") return text.split(/[\s,]+/).filter(Boolean).map(number);
  return type === "flag" && /^(true|false)$/.test(text) ? text === "true" : text;
}

export function settingsIn(link: string): SomeSettings {
  const given = new Map<string, unknown>();
  for (const [key, text] of new URLSearchParams(link.slice(1))) {
    const row = settingsTable.find((each) => each.key === key);
    if (row) given.set(row.section, { ...(given.get(row.section) as object), [row.name]: fromText(row, text) });
    else if (key === "preset") given.set(key, text);
    else throw new RangeError(`${key} is not a setting`);
  }
  return Object.fromEntries(given);
}

/** Tells of each change with a "change" event. What the library refuses is thrown, and changes nothing. */
export class Tuning extends EventTarget {
  preset: PresetName = "default";
  settings = completeSettings();
  /** The links that undo and redo lead to, with the next one last. */
  history: Record<"undo" | "redo", string[]> = { undo: [], redo: [] };

  #gesture: unknown;

  constructor(start: SomeSettings) {
    super();
    this.#take(start);
  }

  value(row: SettingInfo): unknown {
    return valueIn(this.settings, row);
  }

  isChanged(row: SettingInfo, preset = this.preset): boolean {
    return String(this.value(row)) !== String(row.values[preset] ?? row.values.default);
  }

  changes(preset = this.preset): SettingInfo[] {
    return settingsTable.filter((row) => this.isChanged(row, preset));
  }

  /** Given no preset, as by a file, it goes by the nearest. */
  #take(settings: SomeSettings): void {
    this.settings = completeSettings(settings);
    this.preset = presetNames.find((name) => name === settings.preset)
      ?? presetNames.reduce((best, name) => (this.changes(name).length < this.changes(best).length ? name : best));
  }

  /** Changes in a row with the same `gesture`, such as one drag of a slider, are undone as one. */
  use(settings: SomeSettings, gesture?: unknown): void {
    const before = this.link;
    this.#take(settings);
    if (this.link !== before) {
      if (gesture === undefined || gesture !== this.#gesture) this.history = { undo: [...this.history.undo, before].slice(-mostRemembered), redo: [] };
      this.#gesture = gesture;
    }
    this.dispatchEvent(new Event("change"));
  }

  set({ section, name }: SettingInfo, value: unknown, gesture?: unknown): void {
    this.use({ ...this.settings, preset: this.preset, [section]: { ...this.settings[section], [name]: value } }, gesture);
  }

  go(way: "undo" | "redo"): void {
    const link = this.history[way].pop(), before = this.link;
    if (link === undefined) return;
    this.#take(settingsIn(link));
    this.history[way === "undo" ? "redo" : "undo"].push(before);
    this.#gesture = undefined;
    this.dispatchEvent(new Event("change"));
  }

  get link(): string {
    const pairs = this.changes().map((row) => [row.key, String(this.value(row))]);
    return `#${new URLSearchParams([["preset", this.preset], ...pairs])}`;
  }
}
