// The tuning as the controller gets it: fitted to the screen's shape, and with the level's zones in proportion to it.
import type { Settings } from "bearing-controller";
import type { ThirdPerson } from "bearing-controller/three";
import type { PerspectiveCamera } from "three";
import type { Level } from "./level.js";
import { report } from "./page.js";

/** The most that a length may be set to. */
const farthest = 1e6;

export class Lens {
  readonly #player: ThirdPerson;
  readonly #camera: PerspectiveCamera;
  #settings: Settings;
  #zones: Level["zones"] = () => [];
  #zoom: "none" | "zoomed" | "to undo" | "undone" = "none";

  constructor(player: ThirdPerson, camera: PerspectiveCamera) {
    this.#player = player;
    this.#camera = camera;
    this.#settings = player.controller.settings;
  }

  use(settings: Settings): void {
    if (this.#zoom === "zoomed" && settings.camera.distance !== this.#settings.camera.distance) this.#zoom = "to undo";
    this.#settings = settings;
    this.fit();
  }

  enter({ zones }: Level): void {
    this.#zones = zones;
    this.fit();
  }

  /** An upright phone shows little to either side, so it stands further back. */
  fit(): void {
    const { controller } = this.#player, { aspect } = this.#camera, { camera, aim } = this.#settings;
    const back = (distance: number, times: number) => Math.min(distance * (aspect < 0.8 ? times : 1), farthest);
    controller.setSettings(this.#settings);
    controller.changeSettings({ camera: { aspect: Math.max(aspect, 0.1), distance: back(camera.distance, 1.4) }, aim: { distance: back(aim.distance, 2.6) } });
    this.#player.zones = this.#zones(controller.settings.camera);
  }

  /** Call before each step. A zoom would hide a change to the distance, so it is undone, by zooming in while no nearer is allowed. */
  beforeStep(): void {
    const { input, controller } = this.#player;
    if (this.#zoom === "undone") {
      this.#zoom = "none";
      this.fit();
    }
    if (this.#zoom === "to undo") {
      controller.changeSettings({ camera: { zoom_min: farthest, zoom_max: farthest } });
      input.zoom = farthest;
      this.#zoom = "undone";
      report("Your zoom is undone, so that the distance shows as you set it.");
    } else if (input.zoom) this.#zoom = "zoomed";
  }
}
