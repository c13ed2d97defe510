// A body's options, which stand in for some of its controller's settings.
import { completeSettings, settingsTable, type Controller, type Settings } from "../index.js";

/** Each one that is given outranks the setting of the same meaning, under `body` or `jump`. */
export interface CapsuleBodyOptions {
  height?: number;
  radius?: number;
  /** The tallest step that it walks up or down. */
  stepHeight?: number;
  /** The steepest slope that it walks up, in degrees. */
  maxSlope?: number;
  gravity?: number;
  jumpHeight?: number;
  /** A jump still counts this many seconds after leaving the ground, or before landing. */
  jumpGrace?: number;
}

const names = ["height", "radius", "stepHeight", "maxSlope", "gravity", "jumpHeight", "jumpGrace"];
const defaults = completeSettings().body;
const steepest = settingsTable.find(({ key }) => key === "body.max_slope")?.max ?? 0;
/** Levels have been built for this step, so it replaces the settings' lower default. */
const usualStep = 0.35;

export class BodyOptions {
  /** Those in force. */
  settings: Settings["body"];

  readonly #given: CapsuleBodyOptions;
  #controller: Controller | undefined;
  #revision = 0;

  constructor(given: CapsuleBodyOptions) {
    for (const [name, value] of Object.entries(given)) {
      if (!names.includes(name)) throw new RangeError(`${name} is not an option; they are ${names.join(", ")}`);
      if (!(Number.isFinite(value) && value >= 0)) throw new RangeError(`${name} must be a number, 0 or more`);
    }
    const { height = defaults.height, radius = defaults.radius, maxSlope = 0 } = (this.#given = { ...given });
    if (radius === 0 || height < 2 * radius) throw new RangeError("radius must be above 0, and at most half of height");
    if (maxSlope >= 90) throw new RangeError("maxSlope must be under 90");
    this.settings = completeSettings(this.#changes(defaults)).body;
  }

  /** It does nothing until the controller's settings change again. */
  layOver(controller: Controller): void {
    if (controller === this.#controller && controller.revision === this.#revision) return;
    controller.changeSettings(this.#changes(controller.settings.body));
    this.settings = controller.settings.body;
    this.#controller = controller;
    this.#revision = controller.revision;
  }

  #changes({ step_height }: Settings["body"]) {
    const { height, radius, maxSlope, gravity, jumpHeight, jumpGrace } = this.#given;
    const { stepHeight = step_height === defaults.step_height ? usualStep : undefined } = this.#given;
    return {
      body: { height, radius, step_height: stepHeight, max_slope: maxSlope && Math.min(maxSlope, steepest) },
      jump: { gravity, height: jumpHeight, grace: jumpGrace },
    };
  }
}
