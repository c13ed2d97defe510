// The game is won when all who fight have fallen.
import type { Level } from "./level.js";
import { element } from "./page.js";

/** Seconds for the last one's sparks to settle. */
const pause = 1.2;

export class Ending {
  #seconds = 0;
  #sinceWon = 0;

  restart(): void {
    this.#seconds = this.#sinceWon = 0;
    this.close();
  }

  close(): void {
    element("ending").hidden = true;
  }

  /** The clock starts with the fight. */
  update(dt: number, level: Level, blows: number): void {
    const fighters = level.enemies.filter(({ fights }) => fights), before = this.#sinceWon;
    if (fighters.some(({ health }) => health > 0)) {
      if (this.#seconds > 0 || fighters.some(({ awake }) => awake)) this.#seconds += dt;
    } else if (fighters.length > 0) this.#sinceWon += dt;
    if (before >= pause || this.#sinceWon < pause) return;
    element("result").textContent = `Time: ${this.#seconds.toFixed(0)} s. Blows taken: ${blows}. Gems: ${level.score()}`;
    element("ending").hidden = false;
    document.exitPointerLock?.();
  }
}
