import type { Vec2 } from "../index.js";

/** The numbers of each stick's sideways and up-and-down axes. */
export interface PadAxes {
  move?: readonly [number, number];
  look?: readonly [number, number];
}

export const padButtons = Array.from({ length: 16 }, (_, index) => `Pad${index}`);
const both: PadAxes = { move: [0, 1], look: [2, 3] }, moveOnly: PadAxes = { move: [0, 1] };
/** Beyond its rest, a stick comes up to its true value over this much travel. */
const easeIn = 0.06;

/** Reads every gamepad as one. */
export class Gamepads {
  /** A worn stick can rest this far from its centre. */
  rest = 0.24;
  /**
   * Where a pad's sticks are. Without the standard mapping, more than four axes usually means
   * triggers among them, in no agreed order, so only the first stick is taken.
   */
  axesOf = (pad: Gamepad): PadAxes => (pad.mapping === "standard" || pad.axes.length === 4 ? both : moveOnly);
  /** For each pad, a bit for each stick that has been seen at rest. */
  readonly #centred: { id: string; sticks: number }[] = [];
  #forbidden = false;

  /** A page's permissions policy can forbid gamepads, as in a game that is embedded. It does not change while the page is open. */
  #pads(): readonly (Gamepad | null)[] | undefined {
    try {
      return this.#forbidden || !document.hasFocus() ? undefined : navigator.getGamepads?.();
    } catch (error) {
      this.#forbidden = true;
      console.warn(`Bearing reads no gamepads. A frame needs allow="gamepad". ${error}`);
      return undefined;
    }
  }

  /** Puts in each stick that is pushed further than the given one, and returns a bit for each button that is down. */
  poll(move: Vec2, look: Vec2): number {
    const pads = this.#pads();
    let buttons = 0;
    for (let index = 0; pads && index < pads.length; index++) {
      const pad = pads[index];
      if (!pad || pad.axes.length < 2) continue;
      if (!this.#centred[index] || this.#centred[index].id !== pad.id) this.#centred[index] = { id: pad.id, sticks: 0 };
      for (let i = 0; i < padButtons.length; i++) if (pad.buttons[i]?.pressed) buttons |= 1 << i;
      const axes = this.axesOf(pad);
      if (axes.move) this.#read(pad, axes.move, move, this.#centred[index], 1);
      if (axes.look) this.#read(pad, axes.look, look, this.#centred[index], 2);
    }
    return buttons;
  }

  #read(pad: Gamepad, axes: readonly [number, number], into: Vec2, centred: { sticks: number }, bit: number): void {
    const x = pad.axes[axes[0]] ?? 0, y = -(pad.axes[axes[1]] ?? 0), length = Math.hypot(x, y);
    // A trigger, a pedal or a throttle rests at an end, so an unknown pad's stick must first be seen in the middle.
    if (length <= this.rest || pad.mapping === "standard") centred.sticks |= bit;
    const share = Math.min((length - this.rest) / easeIn, 1);
    if ((centred.sticks & bit) === 0 || !(share * length > Math.hypot(into.x, into.y))) return;
    into.x = x * share;
    into.y = y * share;
  }
}
