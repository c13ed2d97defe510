import type { Vec2 } from "../index.js";

/** The thumb's travel at full stick, in CSS pixels. */
const reach = 48;
const round = "position:absolute;box-sizing:border-box;border-radius:50%;border:2px solid #fff8;background:#10182866;";

function make(parent: Element, tag: string, name: string, style: string): HTMLElement {
  const element = parent.appendChild(document.createElement(tag));
  element.className = name;
  element.style.cssText = style;
  return element;
}

/** A stick under the left thumb, a drag anywhere else to look, a pinch to zoom, and buttons. */
export class TouchControls {
  degreesPerPixel = 0.3;
  /** Lies over the game's element. It is shown on a touch screen, or at the first touch. */
  readonly overlay: HTMLElement;
  /** @internal */
  readonly stick = { x: 0, y: 0 };
  /** @internal Degrees, and doublings of the camera's distance, since Devices last took them. */
  readonly gathered = { x: 0, y: 0, zoom: 0 };

  readonly #element: HTMLElement;
  readonly #signal: AbortSignal;
  readonly #press: (code: string, down: boolean) => void;
  readonly #base: HTMLElement;
  readonly #knob: HTMLElement;
  readonly #buttons: HTMLElement;
  readonly #fingers = new Map<number, Vec2>();
  #thumb: (Vec2 & { id: number }) | undefined;

  /** @internal */
  constructor(element: HTMLElement, signal: AbortSignal, press: (code: string, down: boolean) => void) {
    this.#element = element;
    this.#signal = signal;
    this.#press = press;
    this.overlay = make(document.body, "div", "bearing-touch", "position:fixed;pointer-events:none;user-select:none;-webkit-user-select:none");
    this.overlay.hidden = !matchMedia("(pointer: coarse)").matches;
    this.#base = make(this.overlay, "div", "bearing-stick", `${round}left:28px;bottom:36px;width:112px;height:112px`);
    this.#knob = make(this.#base, "div", "bearing-knob", `${round}inset:28px;background:#fff9`);
    this.#buttons = make(this.overlay, "div", "bearing-buttons",
      "position:absolute;right:14px;bottom:24px;width:196px;display:flex;flex-flow:row-reverse wrap-reverse;gap:8px");

    const { touchAction } = element.style, options = { signal }, sizes = new ResizeObserver(() => this.#cover());
    element.style.touchAction = "none";
    sizes.observe(element);
    addEventListener("scroll", () => this.#cover(), { signal, capture: true, passive: true });
    element.addEventListener("pointerdown", (event) => this.#down(event), options);
    element.addEventListener("pointermove", (event) => this.#move(event), options);
    for (const type of ["pointerup", "pointercancel"] as const) element.addEventListener(type, (event) => this.#up(event), options);
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      this.overlay.remove();
      element.style.touchAction = touchAction;
    });
  }

  /** Adds a button that acts as `code` does in the bindings. */
  addButton(code: string, label: string): HTMLElement {
    const button = make(this.#buttons, "button", "bearing-button",
      `${round}position:static;width:60px;height:60px;padding:0;color:#fff;font:600 12px system-ui,sans-serif;pointer-events:auto;touch-action:none`);
    button.textContent = label;
    button.tabIndex = -1;
    for (const type of ["pointerdown", "pointerup", "pointerleave", "pointercancel", "contextmenu"]) {
      button.addEventListener(type, (event) => {
        event.preventDefault();
        if (type === "contextmenu") return;
        button.style.scale = type === "pointerdown" ? "0.9" : "";
        this.#press(code, type === "pointerdown");
      }, { signal: this.#signal });
    }
    return button;
  }

  #cover(): DOMRect {
    const area = this.#element.getBoundingClientRect();
    for (const side of ["left", "top", "width", "height"] as const) this.overlay.style[side] = `${area[side]}px`;
    return area;
  }

  #down(event: PointerEvent): void {
    if (event.pointerType !== "touch") return;
    // Otherwise the browser follows a tap with a click of the mouse, which would take the pointer.
    event.preventDefault();
    this.overlay.hidden = false;
    const { pointerId: id, clientX: x, clientY: y } = event, area = this.#cover(), home = this.#base.getBoundingClientRect();
    // On a small picture the stick is drawn beyond the lower left part.
    if (this.#thumb || x > Math.max(area.left + 0.45 * area.width, home.right) || y < Math.min(area.top + 0.5 * area.height, home.top)) {
      this.#fingers.set(id, { x, y });
      return;
    }
    this.#thumb = { id, x, y };
    this.#base.style.translate = `${x - home.left - home.width / 2}px ${y - home.top - home.height / 2}px`;
  }

  #move({ pointerId: id, clientX: x, clientY: y }: PointerEvent): void {
    if (this.#thumb?.id === id) {
      const right = x - this.#thumb.x, up = this.#thumb.y - y, full = Math.max(reach, Math.hypot(right, up));
      this.#push(right / full, up / full);
    }
    const finger = this.#fingers.get(id);
    if (!finger) return;
    const other = [...this.#fingers.values()].find((each) => each !== finger);
    if (other) {
      const apart = (from: Vec2) => Math.max(1, Math.hypot(from.x - other.x, from.y - other.y));
      this.gathered.zoom += Math.log2(apart(finger) / apart({ x, y }));
    } else {
      this.gathered.x += (x - finger.x) * this.degreesPerPixel;
      this.gathered.y -= (y - finger.y) * this.degreesPerPixel;
    }
    this.#fingers.set(id, { x, y });
  }

  #up({ pointerId: id }: PointerEvent): void {
    this.#fingers.delete(id);
    if (this.#thumb?.id !== id) return;
    this.#thumb = undefined;
    this.#base.style.translate = "";
    this.#push(0, 0);
  }

  #push(x: number, y: number): void {
    Object.assign(this.stick, { x, y });
    this.#knob.style.translate = `${x * reach}px ${-y * reach}px`;
  }
}
