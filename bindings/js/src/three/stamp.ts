/** Remembers a series of numbers, to tell whether they are the same the next time. */
export class Stamp {
  readonly #values: number[] = [];
  #next = 0;
  #differs = false;

  add(value: number): this {
    if (this.#values[this.#next] !== value) {
      this.#values[this.#next] = value;
      this.#differs = true;
    }
    this.#next++;
    return this;
  }

  addAll(values: readonly number[]): this {
    const known = this.#values, first = this.#next;
    let same = 0;
    while (same < values.length && known[first + same] === values[same]) same++;
    this.#next += same;
    while (same < values.length) this.add(values[same++]);
    return this;
  }

  /** Ends the series. */
  changed(): boolean {
    const differs = this.#differs;
    this.#next = 0;
    this.#differs = false;
    return differs;
  }
}
