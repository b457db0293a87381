// Limits on a program's memory. A browser has none to offer: left alone, it lets a
// worker take gigabytes, and then ends the process that holds it.

const limit = 512 * 2 ** 20;
const wasmPage = 2 ** 16;

/** Python lives in one WebAssembly memory. When that cannot grow, it raises MemoryError. */
export function limitWebAssembly() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * wasmPage > limit) throw new RangeError("the memory is at its limit");
    return grow.call(this, pages);
  };
}

/**
 * A script cannot measure its heap, so this adds up a program's large allocations, and throws a
 * MemoryError at the limit. The recorder's limit on steps bounds the small ones.
 * @returns {() => void} what starts the count again
 */
export function limitLargeAllocations() {
  const large = 2 ** 16;
  let total = 0;
  /** @param {number} bytes */
  function charge(bytes) {
    if (!(bytes >= large)) return;
    total += bytes;
    if (total <= limit) return;
    total = 0; // The recorder needs room to report it.
    throw Object.assign(new RangeError("out of memory"), { name: "MemoryError" });
  }

  /** @type {(holder: any, name: string, bytesOf: (receiver: any, args: any[]) => number) => void} */
  function chargeCalls(holder, name, bytesOf) {
    const original = holder[name];
    holder[name] = function (/** @type {any[]} */ ...args) {
      charge(bytesOf(this, args));
      return original.apply(this, args);
    };
  }
  const slot = 8;
  for (const name of ["fill", "concat", "map"]) chargeCalls(Array.prototype, name, (array) => slot * array.length);
  chargeCalls(Array, "from", (_, [items]) => slot * items?.length);
  chargeCalls(String.prototype, "repeat", (text, [times]) => text.length * times);

  const globals = /** @type {any} */ (self);
  for (const name of Object.getOwnPropertyNames(self).filter((name) => /^ArrayBuffer$|\d(Clamped)?Array$/.test(name))) {
    globals[name] = new Proxy(globals[name], {
      construct(original, args, subclass) {
        if (typeof args[0] === "number") charge(args[0] * (original.BYTES_PER_ELEMENT ?? 1));
        return Reflect.construct(original, args, subclass === globals[name] ? original : subclass);
      },
    });
  }
  return () => {
    total = 0;
  };
}
