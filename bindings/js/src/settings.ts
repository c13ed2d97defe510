// Settings are plain objects, laid out and spelt as in a settings file.
import * as layouts from "./generated/layouts.js";
import { presetNames, rows, type Settings } from "./generated/settings.js";
import { allocateSized, Block, check, core, error, heap } from "./memory.js";

export { presetNames, type Settings };
export type PresetName = (typeof presetNames)[number];

export type SettingChanges = { [Section in keyof Settings]?: Partial<Settings[Section]> };

/** Any settings, over a preset or the defaults. */
export type SomeSettings = { preset?: PresetName } & SettingChanges;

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
  /** The key whose value a number below 0 stands for, or "". */
  readonly sameAs?: string;
  readonly choices: readonly string[];
  /** The default, and its value in each preset that changes it. */
  readonly values: Readonly<Partial<Record<PresetName, unknown>>>;
}

/** Every setting, for building a tuning panel. */
export const settingsTable: readonly SettingInfo[] = rows;

const byKey = new Map(settingsTable.map((row) => [row.key, row]));
const sections = new Set<string>(settingsTable.map((row) => row.section));
const native = allocateSized(layouts.settings);
const trial = allocateSized(layouts.controller);
const encoder = new TextEncoder();
const text = new Block();

function cString(words: string): number {
  const bytes = encoder.encode(`${words.replaceAll("\0", "\\0")}\0`);
  const at = text.reserve(bytes.length);
  heap.u8.set(bytes, at);
  return at;
}

const plain = (choice: string) => choice.toLowerCase().replaceAll("-", "_");
const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isLayer = (layer: unknown) => Number.isInteger(layer) && Number(layer) >= 0 && Number(layer) < 32;

export function asNumber(setting: SettingInfo, value: unknown): number {
  if (setting.type === "number" && typeof value === "number") return value;
  if (setting.type === "flag" && typeof value === "boolean") return Number(value);
  if (setting.type === "choice" && typeof value === "string") return setting.choices.indexOf(plain(value));
  if (setting.type === "layers" && Array.isArray(value) && value.every(isLayer)) {
    return value.reduce((bits: number, layer: number) => bits | (1 << layer), 0) >>> 0;
  }
  throw new TypeError(`${setting.key} ${setting.type === "number" ? "must be a number" : setting.rule}`);
}

const own = (value: unknown) => (Array.isArray(value) ? [...value] : typeof value === "string" ? plain(value) : value);

function eachChange(changes: SettingChanges, visit: (section: string, name: string, value: unknown) => void): void {
  if (!isTable(changes as unknown)) throw new TypeError("settings must be an object");
  for (const [section, values] of Object.entries(changes)) {
    if (!sections.has(section)) throw new RangeError(`${section} is not a section; they are ${[...sections].join(", ")}`);
    if (values === undefined) continue;
    if (!isTable(values)) throw new TypeError(`${section} must be a table of settings`);
    for (const [name, value] of Object.entries(values)) if (value !== undefined) visit(section, name, value);
  }
}

/** Copies one brg_settings to another. */
export function copySettings(from: number, to: number): void {
  heap.u8.copyWithin(to, from, from + layouts.settings.size);
}

/** Returns the address of a copy of a brg_settings with these changes, each checked by itself. */
export function layOver(base: number, changes: SettingChanges): number {
  copySettings(base, native);
  eachChange(changes, (section, name, value) => {
    const key = `${section}.${name}`, setting = byKey.get(key);
    check(core.brg_settings_set(native, cString(key), setting ? asNumber(setting, value) : 0, error));
  });
  return native;
}

/** Writes in changes that have been checked. */
export function merge(all: Settings, changes: SettingChanges): void {
  eachChange(changes, (section, name, value) => Object.assign(all[section as keyof Settings], { [name]: own(value) }));
}

/** Checks the settings, and returns them whole along with the address of the core's copy. */
export function resolve(given: SomeSettings): { all: Settings; at: number } {
  if (!isTable(given as unknown)) throw new TypeError("settings must be an object");
  const { preset = "default", ...changes } = given;
  const name = plain(String(preset)) as PresetName;
  check(core.brg_settings_init(native, cString(name), error));
  check(core.brg_init(trial, layOver(native, changes), error));

  const presets: Record<string, Record<string, unknown>> = {};
  for (const { section, name: key, values } of settingsTable) (presets[section] ??= {})[key] = own(values[name] ?? values.default);
  const all = presets as unknown as Settings;
  merge(all, changes);
  return { all, at: native };
}

/** Every setting, with the given ones checked and laid over their preset. */
export function completeSettings(given: SomeSettings = {}): Settings {
  return resolve(given).all;
}
