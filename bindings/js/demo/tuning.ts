// The settings in force, as a preset and the changes to it. The page's address carries them.
import { completeSettings, presetNames, settingsTable, type PresetName, type SettingInfo, type Settings, type SomeSettings } from "bearing-controller";

type Sections = Record<string, Record<string, unknown>>;

const valueIn = (settings: Settings, { section, name }: SettingInfo) => (settings as unknown as Sections)[section][name];

/** Text that is not a value of the setting's type is passed on as it is, for the library to refuse. */
export function fromText({ type }: SettingInfo, text: string): unknown {
  const number = (part: string) => (part.trim() === "" || Number.isNaN(Number(part)) ? part : Number(part));
  if (type === "number") return number(text);
  if (type === "layers") return text.split(/[\s,]+/).filter(Boolean).map(number);
  return type === "flag" && /^(true|false)$/.test(text) ? text === "true" : text;
}

/** Tells of each change with a "change" event. What the library refuses is thrown, and changes nothing. */
export class Tuning extends EventTarget {
  preset: PresetName = "default";
  settings = completeSettings();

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
  use(settings: SomeSettings): void {
    this.settings = completeSettings(settings);
    this.preset = presetNames.find((name) => name === settings.preset)
      ?? presetNames.reduce((best, name) => (this.changes(name).length < this.changes(best).length ? name : best));
    this.dispatchEvent(new Event("change"));
  }

  set({ section, name }: SettingInfo, value: unknown): void {
    this.use({ ...this.settings, preset: this.preset, [section]: { ...this.settings[section], [name]: value } });
  }

  get link(): string {
    const pairs = this.changes().map((row) => [row.key, String(this.value(row))]);
    return `#${new URLSearchParams([["preset", this.preset], ...pairs])}`;
  }

  follow(link: string): void {
    const given = new Map<string, unknown>();
    for (const [key, text] of new URLSearchParams(link.slice(1))) {
      const row = settingsTable.find((each) => each.key === key);
      if (row) given.set(row.section, { ...(given.get(row.section) as object), [row.name]: fromText(row, text) });
      else if (key === "preset") given.set(key, text);
      else throw new RangeError(`${key} is not a setting`);
    }
    this.use(Object.fromEntries(given));
  }
}

/** Follows the address now and whenever it is edited, and keeps it up to date. */
export function keepInAddress(tuning: Tuning, report: (fault: Error) => void): void {
  function follow(): void {
    try {
      if (location.hash) tuning.follow(location.hash);
    } catch (error) {
      report(new Error(`The link's tuning was not used: ${(error as Error).message}`));
    }
  }
  follow();
  addEventListener("hashchange", follow);

  // Browsers refuse an address that changes as often as a slider does.
  let resting = false, owed = false;
  function write(): void {
    owed = resting;
    if (resting) return;
    resting = true;
    history.replaceState(null, "", tuning.link);
    setTimeout(() => {
      resting = false;
      if (owed) write();
    }, 350);
  }
  tuning.addEventListener("change", write);
}
