// Keys that Bearing would pass over in silence.

const bare = (key: string) => key.toLowerCase().replace(/\B_|-/g, "");
const isPlain = (given: object) => Object.getPrototypeOf(given) === Object.prototype;

/**
 * One struct's keys. A game may pass its own objects, with whatever else they hold, so only another spelling of a
 * key that is missing is an error. Any other key of a plain object is warned of once.
 */
export class Keys {
  readonly #name: string;
  readonly #keys: readonly string[];
  /** For each key seen so far, the one that it misspells, or "". */
  readonly #meant: Map<string, string>;
  readonly #warned = new Set<string>();

  constructor(name: string, keys: readonly string[], harmless: readonly string[] = []) {
    this.#name = name;
    this.#keys = keys;
    this.#meant = new Map([...keys, ...harmless].map((key) => [key, ""]));
  }

  check(given: object): void {
    for (const key in given) {
      const meant = this.#meant.get(key) ?? this.#judge(key, given);
      if (meant === "") continue;
      if (!(meant in given)) throw new TypeError(`${this.#name} has no key ${key}; it is spelt ${meant}`);
      if (!isPlain(given) || this.#warned.has(key)) continue;
      this.#warned.add(key);
      console.warn(`Bearing ignores ${key}. In ${this.#name} it is spelt ${meant}.`);
    }
  }

  #judge(key: string, given: object): string {
    const meant = this.#keys.find((known) => bare(known) === bare(key)) ?? "";
    if (meant === "" && isPlain(given)) {
      console.warn(`Bearing ignores ${key}. The keys of ${this.#name} are ${this.#keys.join(", ")}.`);
    }
    this.#meant.set(key, meant);
    return meant;
  }
}
