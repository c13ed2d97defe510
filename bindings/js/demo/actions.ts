// What a visitor can do. The help and the touch buttons are made from this list.
import type { Settings } from "bearing-controller";

export type Device = "keys" | "pad" | "touch";

export interface Action extends Partial<Record<Device, string>> {
  does: string;
  /** A touch button's code in the bindings, and its label. */
  button?: [string, string];
  /** Its button shows only while the player aims, or only while not. */
  only?: "aiming" | "free";
  /** Whether the tuning lets it do anything. */
  offered?: (settings: Settings) => boolean;
}

export const actions: Action[] = [
  { does: "move", keys: "WASD", pad: "Left stick", touch: "Left thumb" },
  { does: "look", keys: "Click, then mouse", pad: "Right stick", touch: "Drag" },
  { does: "attack with a lunge, shoot, talk", keys: "Click or F", pad: "X, RT", button: ["TouchAttack", "Attack"] },
  { does: "roll, cancel a swing", keys: "E", pad: "B", button: ["TouchDodge", "Roll"] },
  { does: "jump, swim up", keys: "Space", pad: "A", button: ["TouchJump", "Jump"] },
  { does: "crouch, dive", keys: "Hold R", pad: "Hold Y", button: ["TouchCrouch", "Crouch"], only: "free" },
  { does: "aim", keys: "Hold right click", pad: "Hold LT", button: ["TouchAim", "Aim"] },
  { does: "lock on", keys: "Q", pad: "RB", button: ["TouchLock", "Lock"] },
  { does: "switch target", keys: "Flick, or Z X", pad: "Flick, or D-pad", touch: "Flick" },
  { does: "swap shoulder", keys: "V", pad: "D-pad up", button: ["TouchShoulder", "Swap"], only: "aiming" },
  { does: "sprint", keys: "Hold Shift", pad: "Hold LB", button: ["TouchSprint", "Sprint"], only: "free" },
  { does: "strafe", keys: "Hold C", pad: "Hold D-pad down", offered: ({ strafe }) => strafe.mode !== "off" },
  { does: "ride the lift", keys: "Stand on it", pad: "Stand on it", touch: "Stand on it" },
  { does: "zoom, in to first person", keys: "Wheel", touch: "Pinch" },
  { does: "free the mouse", keys: "Esc" },
];
