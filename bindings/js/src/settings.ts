// Settings are plain objects, laid out and spelt as in a settings file.
import { presetNames, rows, type Settings } from "./generated/settings.js";
import { allocate, Block, check, core, error, heap } from "./memory.js";

export { presetNames, type Settings };
export type PresetName = (typeof presetNames)[number];

/** Any settings, over a preset or the defaults. */
export type SomeSettings = { preset?: PresetName } & { [Section in keyof Settings]?: Partial<Settings[Section]> };

export interface SettingInfo {
  readonly key: string;
  readonly section: keyof Settings;
  readonly name: string;
  readonly type: "number" | "flag" | "choice" | "layers";
  readonly unit: string;
  readonly min: number;
  readonly max: number;
  readonly rule: string;
  readonly help: string;
  readonly choices: readonly string[];
  /** The default, and its value in each preset that changes it. */
  readonly values: Readonly<Partial<Record<PresetName, unknown>>>;
}

/** Every setting, for building a tuning panel. */
export const settingsTable: readonly SettingInfo[] = rows;

const size = 512;
const native = allocate(size);
const trial = allocate(1280);
const text = new Block();

function cString(words: string): number {
  const bytes = new TextEncoder().encode(`${words.replaceAll("\0", "\\0")}\0`);
  const at = text.reserve(bytes.length);
  heap.u8.set(bytes, at);
  return at;
}

const plain = (choice: string) => choice.toLowerCase().replaceAll("-", "_");
const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function asNumber(setting: SettingInfo, value: unknown): number {
  const isLayer = (layer: unknown) => Number.isInteger(layer) && Number(layer) >= 0 && Number(layer) < 32;
  if (setting.type === "number" && typeof value === "number") return value;
  if (setting.type === "flag" && typeof value === "boolean") return Number(value);
  if (setting.type === "choice" && typeof value === "string") return setting.choices.indexOf(plain(value));
  if (setting.type === "layers" && Array.isArray(value) && value.every(isLayer)) {
    return value.reduce((bits: number, layer: number) => bits | (1 << layer), 0) >>> 0;
  }
  throw new TypeError(`${setting.key} ${setting.type === "number" ? "must be a number" : setting.rule}`);
}

/** Checks the settings, and returns them whole along with the address of the core's copy. */
export function resolve(given: SomeSettings): { all: Settings; at: number } {
  if (!isTable(given as unknown)) throw new TypeError("settings must be an object");
  const { preset = "default", ...sections } = given;
  const name = plain(String(preset)) as PresetName;
  heap.u32[native >> 2] = size;
  check(core.brg_settings_init(native, cString(name), error));

  const all: Record<string, Record<string, unknown>> = {};
  for (const { section, name: key, values } of settingsTable) {
    (all[section] ??= {})[key] = structuredClone(values[name] ?? values.default);
  }
  for (const [section, changes] of Object.entries(sections)) {
    if (!Object.hasOwn(all, section)) throw new RangeError(`${section} is not a section; they are ${Object.keys(all).join(", ")}`);
    if (changes === undefined) continue;
    if (!isTable(changes)) throw new TypeError(`${section} must be a table of settings`);
    for (const [key, value] of Object.entries(changes)) {
      if (value === undefined) continue;
      const setting = settingsTable.find((row) => row.key === `${section}.${key}`);
      check(core.brg_settings_set(native, cString(`${section}.${key}`), setting ? asNumber(setting, value) : 0, error));
      all[section][key] = typeof value === "string" ? plain(value) : structuredClone(value);
    }
  }
  heap.u32[trial >> 2] = 1280;
  check(core.brg_init(trial, native, error));
  return { all: all as unknown as Settings, at: native };
}

/** Every setting, with the given ones checked and laid over their preset. */
export function completeSettings(given: SomeSettings = {}): Settings {
  return resolve(given).all;
}
