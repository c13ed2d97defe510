// Keys that Bearing would pass over in silence.

const bare = (key: string) => key.toLowerCase().replace(/\B_|-/g, "");
const isPlain = (given: object) => Object.getPrototypeOf(given) === Object.prototype;

/**
 * One struct's keys. A game may pass its own objects, with whatever else they hold, so no key is an error. One that is
 * not read is warned of once: on a plain object always, and on any other if it misspells a key that is missing.
 */
export class Keys {
  readonly #name: string;
  readonly #keys: readonly string[];
  /** Those that are read, harmless or already judged. */
  readonly #seen: Set<string>;
  readonly #misfits = new Set<string>();

  constructor(name: string, keys: readonly string[], harmless: readonly string[] = []) {
    this.#name = name;
    this.#keys = keys;
    this.#seen = new Set([...keys, ...harmless]);
  }

  check(given: object): void {
    for (const key in given) if (!this.#seen.has(key)) this.#judge(key, given);
  }

  /** A value of another type is the game's own, under a key that Bearing has since taken up. */
  fits<Given extends object>(given: Given, key: keyof Given & string, test: (value: unknown) => boolean): boolean {
    if (test(given[key])) return true;
    if (given[key] != null && !this.#misfits.has(key) && isPlain(given)) {
      this.#misfits.add(key);
      console.warn(`Bearing ignores ${key} in ${this.#name}, since its value is not of the type that Bearing reads there.`);
    }
    return false;
  }

  #judge(key: string, given: object): void {
    this.#seen.add(key);
    const meant = this.#keys.find((known) => bare(known) === bare(key));
    if (meant && (isPlain(given) || !(meant in given))) console.warn(`Bearing ignores ${key}. In ${this.#name} it is spelt ${meant}.`);
    else if (isPlain(given)) console.warn(`Bearing ignores ${key}. The keys of ${this.#name} are ${this.#keys.join(", ")}.`);
  }
}
