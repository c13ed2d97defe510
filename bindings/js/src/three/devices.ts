import type { Input } from "../index.js";

/** Buttons, by their KeyboardEvent.code, "Mouse0" to "Mouse2", or "Pad0" to "Pad15" of a standard gamepad. */
const usualBindings = {
  forward: ["KeyW"], left: ["KeyA"], back: ["KeyS"], right: ["KeyD"],
  lookUp: ["ArrowUp"], lookLeft: ["ArrowLeft"], lookDown: ["ArrowDown"], lookRight: ["ArrowRight"],
  lockOn: ["KeyQ", "Mouse1", "Pad5", "Pad11"],
  switchLeft: ["KeyZ", "Pad14"], switchRight: ["KeyX", "Pad15"],
  dodge: ["KeyE", "Pad1"],
  sprint: ["ShiftLeft", "ShiftRight", "Pad4", "Pad10"],
  strafe: ["KeyC", "Mouse2", "Pad6"],
};
const padButtons = Array.from({ length: 16 }, (_, index) => `Pad${index}`);

function anyOf(codes: readonly string[], states: Map<string, boolean>): boolean {
  for (let i = 0; i < codes.length; i++) if (states.get(codes[i])) return true;
  return false;
}

/** Gathers the keyboard, the mouse under pointer lock, and gamepads into an Input. */
export class Devices {
  bindings = structuredClone(usualBindings);
  degreesPerPixel = 0.12;
  /** poll() fills in the player's part. The game's part, such as forwardItem, is left as it is set. */
  readonly input: Input = {
    move: { x: 0, y: 0 }, look: { x: 0, y: 0 }, mouse: { x: 0, y: 0 }, lockTo: 0, lockOn: false, switchLeft: false,
    switchRight: false, dodge: false, sprint: false, strafe: false, forwardItem: false, strafeForbidden: false, unlock: false,
  };

  readonly #down = new Map<string, boolean>();
  #presses = new Map<string, boolean>();
  #polledPresses = new Map<string, boolean>();
  readonly #mouse = { x: 0, y: 0 };
  readonly #listeners = new AbortController();
  readonly #forget = (_: boolean, code: string, states: Map<string, boolean>) => states.set(code, false);

  /** A click on `element` takes the pointer. */
  constructor(element: HTMLElement) {
    const options = { signal: this.#listeners.signal };
    const locked = () => document.pointerLockElement === element;
    addEventListener("keydown", (event) => {
      if (event.target instanceof Element && event.target.matches("input, select, textarea, [contenteditable]")) return;
      if (locked() && (event.code === "Space" || event.code.startsWith("Arrow"))) event.preventDefault();
      if (!event.ctrlKey && !event.metaKey) this.#set(event.code, true);
    }, options);
    addEventListener("keyup", (event) => this.#set(event.code, false), options);
    element.addEventListener("mousedown", (event) => {
      if (locked() || event.button !== 0) this.#set(`Mouse${event.button}`, true);
      // The browser refuses for a moment after Escape, and the next click asks again.
      if (!locked()) Promise.resolve(element.requestPointerLock()).catch(() => undefined);
    }, options);
    addEventListener("mouseup", (event) => this.#set(`Mouse${event.button}`, false), options);
    element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    addEventListener("mousemove", (event) => {
      if (!locked()) return;
      this.#mouse.x += event.movementX * this.degreesPerPixel;
      this.#mouse.y -= event.movementY * this.degreesPerPixel;
    }, options);
    addEventListener("blur", () => this.#down.forEach(this.#forget), options);
  }

  #set(code: string, down: boolean): void {
    if (down && !this.#down.get(code)) this.#presses.set(code, true);
    this.#down.set(code, down);
  }

  /** Whether any of these went down between the last two polls. */
  pressed(codes: readonly string[]): boolean {
    return anyOf(codes, this.#polledPresses);
  }

  held(codes: readonly string[]): boolean {
    return anyOf(codes, this.#down) || this.pressed(codes);
  }

  #key(codes: readonly string[]): number {
    return anyOf(codes, this.#down) ? 1 : 0;
  }

  #pollGamepads(): void {
    const { move, look } = this.input;
    const pads = document.hasFocus() ? navigator.getGamepads?.() : undefined;
    let buttons = 0;
    for (let index = 0; pads && index < pads.length; index++) {
      const pad = pads[index];
      if (!pad || pad.axes.length < 4) continue;
      for (let i = 0; i < padButtons.length; i++) if (pad.buttons[i]?.pressed) buttons |= 1 << i;
      for (let axis = 0; axis < 4; axis += 2) {
        const stick = axis === 0 ? move : look;
        if (pad.axes[axis] ** 2 + pad.axes[axis + 1] ** 2 <= stick.x ** 2 + stick.y ** 2) continue;
        stick.x = pad.axes[axis];
        stick.y = -pad.axes[axis + 1];
      }
    }
    for (let i = 0; i < padButtons.length; i++) this.#set(padButtons[i], (buttons & (1 << i)) !== 0);
  }

  /** Call once for each step. */
  poll(): Input {
    const { input, bindings } = this;
    input.move.x = this.#key(bindings.right) - this.#key(bindings.left);
    input.move.y = this.#key(bindings.forward) - this.#key(bindings.back);
    input.look.x = this.#key(bindings.lookRight) - this.#key(bindings.lookLeft);
    input.look.y = this.#key(bindings.lookUp) - this.#key(bindings.lookDown);
    input.mouse.x = this.#mouse.x;
    input.mouse.y = this.#mouse.y;
    this.#mouse.x = this.#mouse.y = 0;
    this.#pollGamepads();

    const spent = this.#polledPresses;
    spent.forEach(this.#forget);
    this.#polledPresses = this.#presses;
    this.#presses = spent;
    input.lockOn = this.pressed(bindings.lockOn);
    input.switchLeft = this.pressed(bindings.switchLeft);
    input.switchRight = this.pressed(bindings.switchRight);
    input.dodge = this.pressed(bindings.dodge);
    input.sprint = this.held(bindings.sprint);
    input.strafe = this.held(bindings.strafe);
    return input;
  }

  dispose(): void {
    this.#listeners.abort();
  }
}
