export class Counter {
  constructor(size) {
    this.size = size;
    this.taken = new Set();
  }
  count() {
    let total = 0;
    for (const first of Array(this.size).keys()) total += this.#below(0, first);
    return total;
  }
  #below(r, c) {
    if (r === this.size - 1) return 1;
    const keys = (r, c) => [`c${c}`, `d${r - c}`, `a${r + c}`];
    for (const key of keys(r, c)) this.taken.add(key);
    let total = 0;
    squares: for (let next = 0; next < this.size; next++) {
      for (const key of keys(r + 1, next)) if (this.taken.has(key)) continue squares;
      total += this.#below(r + 1, next);
    }
    for (const key of keys(r, c)) this.taken.delete(key);
    return total;
  }
}
