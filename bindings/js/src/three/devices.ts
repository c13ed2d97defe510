import type { BearingInput, Input } from "../index.js";
import { Gamepads, padButtons } from "./gamepads.js";
import { TouchControls } from "./touch.js";

/** Buttons, by their KeyboardEvent.code, "Mouse0" to "Mouse2", "Pad0" to "Pad15" of a standard gamepad, or a touch button's code. */
const usualBindings = {
  forward: ["KeyW"], left: ["KeyA"], back: ["KeyS"], right: ["KeyD"],
  lookUp: ["ArrowUp"], lookLeft: ["ArrowLeft"], lookDown: ["ArrowDown"], lookRight: ["ArrowRight"],
  lockOn: ["KeyQ", "Mouse1", "Pad5", "Pad11", "TouchLock"],
  switchLeft: ["KeyZ", "Pad14"], switchRight: ["KeyX", "Pad15"],
  dodge: ["KeyE", "Pad1", "TouchDodge"],
  sprint: ["ShiftLeft", "ShiftRight", "Pad4", "Pad10", "TouchSprint"],
  strafe: ["KeyC", "Mouse2", "Pad6", "TouchStrafe"],
};
/** A thumb cannot hold a button and also look, so on touch aiming is toggled. */
const aimBindings = {
  aim: ["Mouse2", "Pad6"], toggleAim: ["KeyT", "TouchAim"], swapShoulder: ["KeyV", "Pad12", "TouchShoulder"],
  strafe: ["KeyC", "Pad13", "TouchStrafe"],
};
/** Ctrl is not among them, since with W it closes the page. */
const crouchBinding = ["KeyR", "Pad3", "TouchCrouch"];
const usualTouchButtons = { TouchDodge: "Dodge", TouchLock: "Lock", TouchSprint: "Sprint", TouchStrafe: "Strafe" };
export const touchButtonsFor = ({ aim, bindCrouch }: DevicesOptions) =>
  ({ ...usualTouchButtons, ...(aim && { TouchAim: "Aim" }), ...(bindCrouch && { TouchCrouch: "Crouch" }) });
const none: readonly string[] = [];
/** The wheel's travel that doubles the camera's distance, in pixels and in lines. */
const wheelPixels = 800, wheelLines = 24;

export interface DevicesOptions {
  /** Touch controls: true for the usual buttons, or each button's label by its code. */
  touch?: boolean | Readonly<Record<string, string>>;
  /** Binds aiming and the swap of shoulders. Aiming takes the right button and the left trigger from strafing. */
  aim?: boolean;
  /** Lets the wheel and a pinch move the camera. */
  zoom?: boolean;
  /** Binds a button that crouches while it is held, and takes a swimmer or a flyer down. */
  bindCrouch?: boolean;
}

const isField = (target: unknown) => target instanceof Element && target.matches("input, select, textarea, [contenteditable]");

function anyOf(codes: readonly string[], states: Map<string, boolean>): boolean {
  for (let i = 0; i < codes.length; i++) if (states.get(codes[i])) return true;
  return false;
}

/** Gathers the keyboard, the mouse under pointer lock, gamepads and touch into an Input. */
export class Devices {
  bindings: typeof usualBindings & Partial<typeof aimBindings> & { jump?: string[]; crouch?: string[] } =
    { ...structuredClone(usualBindings), jump: ["Space", "Pad0", "TouchJump"] };
  degreesPerPixel = 0.12;
  /** How far the camera moves for a `zoom` of 1. At 0, the input's zoom is left to the game. */
  metresPerZoom = 0;
  readonly gamepads = new Gamepads();
  readonly touch: TouchControls | undefined;
  /** What the wheel and a pinch asked for between the last two polls, in doublings of the camera's distance. */
  zoom = 0;
  /** poll() fills in the player's part. The game's part, such as forwardItem, is left as it is set. */
  readonly input: Input & { bearing: Partial<BearingInput> } = {
    move: { x: 0, y: 0 }, look: { x: 0, y: 0 }, mouse: { x: 0, y: 0 }, lockTo: 0, lockOn: false, switchLeft: false,
    switchRight: false, dodge: false, sprint: false, strafe: false, forwardItem: false, strafeForbidden: false, unlock: false,
    bearing: {},
  };

  #aimToggled = false;
  #jumpDown = false;
  readonly #crouches: boolean;
  readonly #down = new Map<string, boolean>();
  #presses = new Map<string, boolean>();
  #polledPresses = new Map<string, boolean>();
  readonly #mouse = { x: 0, y: 0, zoom: 0 };
  readonly #listeners = new AbortController();
  readonly #forget = (_: boolean, code: string, states: Map<string, boolean>) => states.set(code, false);

  /** A click on `element` takes the pointer. */
  constructor(element: HTMLElement, { touch, aim, zoom, bindCrouch }: DevicesOptions = {}) {
    this.#crouches = Boolean(bindCrouch);
    if (bindCrouch) this.bindings.crouch = [...crouchBinding];
    if (aim) Object.assign(this.bindings, structuredClone(aimBindings));
    if (zoom) this.metresPerZoom = 2.5;
    const options = { signal: this.#listeners.signal };
    // A release must be heard even where a panel stops the event.
    const early = { ...options, capture: true };
    // From outside a shadow root, the pointer's lock, the focus and an event's target all seem to be its host.
    const root = () => (element.getRootNode?.() ?? document) as Document | ShadowRoot;
    const locked = () => root().pointerLockElement === element;
    addEventListener("keydown", (event) => {
      if (isField(event.composedPath?.()[0] ?? event.target) || (root() !== document && isField(root().activeElement))) return;
      if (locked() && (event.code === "Space" || event.code.startsWith("Arrow"))) event.preventDefault();
      if (!event.ctrlKey && !event.metaKey) this.#set(event.code, true);
    }, options);
    addEventListener("keyup", (event) => this.#set(event.code, false), early);
    element.addEventListener("mousedown", (event) => {
      if (locked() || event.button !== 0) this.#set(`Mouse${event.button}`, true);
      // The browser refuses for a moment after Escape, and the next click asks again.
      if (!locked()) Promise.resolve(element.requestPointerLock()).catch(() => undefined);
    }, options);
    addEventListener("mouseup", (event) => this.#set(`Mouse${event.button}`, false), early);
    element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    addEventListener("mousemove", (event) => {
      if (!locked()) return;
      this.#mouse.x += event.movementX * this.degreesPerPixel;
      this.#mouse.y -= event.movementY * this.degreesPerPixel;
    }, options);
    element.addEventListener("wheel", (event) => {
      this.#mouse.zoom += event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? wheelPixels : wheelLines);
    }, { ...options, passive: true });
    addEventListener("blur", () => this.#down.forEach(this.#forget), options);
    if (!touch) return;
    this.touch = new TouchControls(element, options.signal, (code, down) => this.#set(code, down));
    for (const [code, label] of Object.entries(touch === true ? touchButtonsFor({ aim, bindCrouch }) : touch)) this.touch.addButton(code, label);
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

  #pollTouch({ stick, gathered }: TouchControls): void {
    const { move, mouse } = this.input;
    if (stick.x !== 0 || stick.y !== 0) Object.assign(move, stick);
    mouse.x += gathered.x;
    mouse.y += gathered.y;
    this.zoom += gathered.zoom;
    gathered.x = gathered.y = gathered.zoom = 0;
  }

  /** What has no binding is left to the game. */
  #pollSights(): void {
    const { input, bindings: { aim, toggleAim, swapShoulder } } = this;
    if (this.pressed(toggleAim ?? none)) this.#aimToggled = !this.#aimToggled;
    if (this.pressed(aim ?? none)) this.#aimToggled = false;
    if (aim || toggleAim) input.aim = this.#aimToggled || this.held(aim ?? none);
    if (swapShoulder) input.swapShoulder = this.pressed(swapShoulder);
    if (this.metresPerZoom !== 0) input.zoom = -this.zoom * this.metresPerZoom;
  }

  #pollBody(): void {
    const jump = this.bindings.jump ?? none, ours = (this.input.bearing ??= {}), wasDown = this.#jumpDown;
    this.#jumpDown = anyOf(jump, this.#down);
    ours.jump = this.pressed(jump);
    ours.jumpReleased = (wasDown || ours.jump) && !this.#jumpDown;
    if (this.#crouches) ours.crouch = this.held(this.bindings.crouch ?? none);
    ours.rise = Number(this.#jumpDown) - Number(this.#crouches && ours.crouch);
  }

  /** Call once for each step. */
  poll(): Devices["input"] {
    const { input, bindings } = this;
    input.move.x = this.#key(bindings.right) - this.#key(bindings.left);
    input.move.y = this.#key(bindings.forward) - this.#key(bindings.back);
    input.look.x = this.#key(bindings.lookRight) - this.#key(bindings.lookLeft);
    input.look.y = this.#key(bindings.lookUp) - this.#key(bindings.lookDown);
    input.mouse.x = this.#mouse.x;
    input.mouse.y = this.#mouse.y;
    this.zoom = this.#mouse.zoom;
    this.#mouse.x = this.#mouse.y = this.#mouse.zoom = 0;
    if (this.touch) this.#pollTouch(this.touch);
    const buttons = this.gamepads.poll(input.move, input.look);
    for (let i = 0; i < padButtons.length; i++) this.#set(padButtons[i], (buttons & (1 << i)) !== 0);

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
    input.lockHeld = this.held(bindings.lockOn);
    this.#pollSights();
    this.#pollBody();
    return input;
  }

  dispose(): void {
    this.#listeners.abort();
  }
}
