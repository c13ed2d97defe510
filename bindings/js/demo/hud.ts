// What is drawn over the game.
import type { Settings } from "bearing-controller";
import type { TouchControls } from "bearing-controller/three";
import { Vector3, type Object3D, type PerspectiveCamera } from "three";
import { actions, type Device } from "./actions.js";
import { add, element } from "./page.js";

/** Shows a part of the state while it is not the usual. */
export function show(id: string, value: string, usual = ""): void {
  if (element(id).textContent === value) return;
  element(id).textContent = value;
  element(id).classList.toggle("notable", value !== usual);
}

export function announce(title: string, text: string): void {
  const banner = element("banner");
  banner.replaceChildren();
  add(banner, "b", { textContent: title }).after(text);
  banner.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.85, 1] }, 5000);
}

const onScreen = new Vector3();

export function mark(target: Object3D | undefined, locked: boolean, camera: PerspectiveCamera, { clientWidth, clientHeight }: HTMLElement): void {
  const { style, classList } = element("marker");
  const distance = target?.getWorldPosition(onScreen).distanceTo(camera.position) ?? 1;
  onScreen.project(camera);
  style.display = target && Math.abs(onScreen.z) < 1 ? "" : "none";
  if (!target) return;
  const size = Math.max(34, (0.7 * clientHeight * camera.projectionMatrix.elements[5]) / distance);
  style.width = style.height = `${size}px`;
  style.translate = `${((1 + onScreen.x) * clientWidth - size) / 2}px ${((1 - onScreen.y) * clientHeight - size) / 2}px`;
  classList.toggle("locked", locked);
}

/** Keeps the help to the device last used. Returns a function to call when the settings change. */
export function buildHelp(touch: TouchControls, settings: () => Settings): () => void {
  const buttons = actions.map(({ button }) => button && touch.addButton(...button));
  actions.forEach(({ only }, i) => only && buttons[i]?.classList.add(only));
  let device: Device = touch.overlay.hidden ? "keys" : "touch";
  function refresh(): void {
    document.body.dataset.device = device;
    touch.overlay.hidden = device !== "touch";
    element("help").replaceChildren();
    actions.forEach((action, i) => {
      const offered = action.offered?.(settings()) ?? true;
      buttons[i]?.toggleAttribute("hidden", !offered);
      if (offered && action[device]) add(add(element("help"), "span"), "kbd", { textContent: action[device] }).after(action.does);
    });
  }
  function use(next: Device): void {
    if (device === next) return;
    device = next;
    refresh();
  }
  addEventListener("pointerdown", ({ pointerType }) => use(pointerType === "touch" ? "touch" : "keys"));
  addEventListener("keydown", ({ target }) => target instanceof HTMLInputElement || use("keys"));
  addEventListener("gamepadconnected", () => use("pad"));
  return refresh;
}
