// What a visitor can do. The help and the touch buttons are made from this list.
import type { Settings } from "bearing-controller";

export type Device = "keys" | "pad" | "touch";

export interface Action extends Partial<Record<Device, string>> {
  does: string;
  /** A touch button's code in the bindings, and its label. */
  button?: [string, string];
  /** Whether the tuning lets it do anything. */
  offered?: (settings: Settings) => boolean;
}

export const actions: Action[] = [
  { does: "move", keys: "WASD", pad: "Left stick", touch: "Left thumb" },
  { does: "look", keys: "Click", pad: "Right stick", touch: "Drag" },
  { does: "jump", keys: "Space", pad: "A", button: ["TouchJump", "Jump"] },
  { does: "dodge", keys: "E", pad: "B", button: ["TouchDodge", "Dodge"] },
  { does: "lock on", keys: "Q", pad: "RB", button: ["TouchLock", "Lock"] },
  { does: "switch target", keys: "Z X", pad: "D-pad" },
  { does: "sprint", keys: "Hold Shift", pad: "Hold LB", button: ["TouchSprint", "Sprint"] },
  { does: "strafe", keys: "Hold right click", pad: "Hold LT", button: ["TouchStrafe", "Strafe"], offered: ({ strafe }) => strafe.mode !== "off" },
  { does: "change item", keys: "R", pad: "Y", button: ["TouchItem", "Item"] },
  { does: "zoom", keys: "Wheel", touch: "Pinch" },
  { does: "free the mouse", keys: "Esc" },
];
