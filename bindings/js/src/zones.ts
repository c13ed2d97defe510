// A scene's zones, written into memory with their settings.
import * as layouts from "./generated/layouts.js";
import * as c from "./generated/structs.js";
import { allocateSized, Block, core, heap } from "./memory.js";
import { asNumber, completeSettings, settingsTable, type SettingChanges, type SomeSettings } from "./settings.js";
import { isObject, isVec3, needed } from "./values.js";
import { isVolume, writeVolume, type Volume } from "./volume.js";

/** A place where the follow camera is different. Of those that hold the feet, one applies. */
export type Zone = Pick<c.Zone, "id"> & Partial<c.Zone> & {
  volume?: Volume;
  /** The camera stays inside it. */
  bounds?: Volume;
  settings?: Pick<SettingChanges, "camera">;
};

const layout = layouts.zone, change = layouts.settingChange;
const info = allocateSized(layouts.settingInfo);

/** By name, each with the address of the core's own copy of its key. */
const cameraSettings = new Map(settingsTable.flatMap((row, index) => {
  core.brg_describe_setting(index, info);
  return row.section === "camera" ? [[row.name, { row, key: heap.u32[(info + layouts.settingInfo.key) >>> 2] }] as const] : [];
}));

/** What is wrong in any settings is told in the usual words. */
function refuse(settings: unknown): never {
  completeSettings(settings as SomeSettings);
  throw new RangeError(`a zone's settings must all be under camera, not ${JSON.stringify(settings)}`);
}

function checked(volume: Volume, name: string): Volume {
  if (!isVolume(volume)) throw new TypeError(`a zone's ${name} must have a size`);
  if (volume.center && !isVec3(volume.center)) throw new TypeError(`the center of a zone's ${name} must have x, y and z`);
  return volume;
}

/** The zones, and after them room for each to change every setting. */
export class Zones extends Block {
  write(zones: readonly Zone[]): void {
    const stride = cameraSettings.size * change.size, changes = 8 * Math.ceil((zones.length * layout.size) / 8);
    const first = this.reserve(changes + zones.length * stride);
    for (let i = 0; i < zones.length; i++) {
      const { volume, bounds, settings } = needed(zones[i], "a zone"), at = first + i * layout.size, list = first + changes + i * stride;
      c.writeZone(at, zones[i]);
      if (volume) writeVolume(checked(volume, "volume"), at + layout.volumeCenter, at + layout.volumeSize, at + layout.volumeYaw);
      if (bounds) writeVolume(checked(bounds, "bounds"), at + layout.boundsCenter, at + layout.boundsSize, at + layout.boundsYaw);
      heap.u32[(at + layout.settings) >>> 2] = list;
      heap.u32[(at + layout.settingCount) >>> 2] = settings ? writeChanges(list, settings) : 0;
    }
  }
}

/** Says how many there are. */
function writeChanges(first: number, settings: Pick<SettingChanges, "camera">): number {
  const values: unknown = needed(settings, "a zone's settings").camera;
  for (const section in settings) if (section !== "camera") refuse(settings);
  if (!isObject(values)) return values === undefined ? 0 : refuse(settings);
  let count = 0;
  for (const name in values) {
    if (values[name] === undefined) continue;
    const { row, key } = cameraSettings.get(name) ?? refuse(settings), at = first + change.size * count++;
    heap.u32[(at + change.key) >>> 2] = key;
    heap.f64[(at + change.value) >>> 3] = asNumber(row, values[name]);
  }
  return count;
}
