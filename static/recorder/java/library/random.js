// Random, with the generator that its documentation lays down, so that a seed gives the JDK's numbers.
import { wrapLong } from "../machine/arithmetic.js";
import { create, exception } from "../machine/objects.js";
import { run } from "../machine/run.js";

const MULTIPLIER = 0x5deece66dn;

/** @type {(self: any, seed: bigint) => void} */
function setSeed(self, seed) {
  self.seed = BigInt.asUintN(48, seed ^ MULTIPLIER);
}

/** @type {(self: any, bits: number) => number} */
function next(self, bits) {
  run.world.drew = true;
  // A generator with no seed takes one only now, so that to make one is not yet to draw a number.
  if (self.seed === null) setSeed(self, BigInt(Math.floor(run.world.random() * 2 ** 48)));
  self.seed = BigInt.asUintN(48, self.seed * MULTIPLIER + 11n);
  return Number(self.seed >> BigInt(48 - bits)) | 0;
}

/** @type {(self: any, bound: number) => number} */
function below(self, bound) {
  if (bound <= 0) throw exception("IllegalArgumentException", "bound must be positive");
  if ((bound & (bound - 1)) === 0) return Math.floor((next(self, 31) / 2 ** 31) * bound);
  for (;;) {
    // The last, incomplete run of values is refused, since it would favour the low ones.
    const drawn = next(self, 31);
    if (drawn - (drawn % bound) + bound <= 2 ** 31) return drawn % bound;
  }
}

/** @type {(self: any, origin: number, bound: number) => number} */
function between(self, origin, bound) {
  const count = bound - origin;
  if (count <= 0) throw exception("IllegalArgumentException", "bound must be greater than origin");
  for (;;) {
    const drawn = next(self, 32);
    if ((count & (count - 1)) === 0) return ((drawn & (count - 1)) + origin) | 0;
    if (count >= 2 ** 31 && origin <= drawn && drawn < bound) return drawn;
    if (count < 2 ** 31 && (drawn >>> 1) - ((drawn >>> 1) % count) + count <= 2 ** 31) return ((drawn >>> 1) % count) + origin;
  }
}

/** @type {import("./text.js").Classes} */
export const random = {
  "java/util/Random": {
    extends: "java/lang/Object",
    fields: { seed: null },
    methods: {
      "<init>()"() {},
      "<init>(long)": setSeed,
      "setSeed(long)": setSeed,
      "nextInt()": (self) => next(self, 32),
      "nextInt(int)": below,
      "nextInt(int,int)": between,
      "nextLong()": (self) => wrapLong((BigInt(next(self, 32)) << 32n) + BigInt(next(self, 32))),
      "nextBoolean()": (self) => next(self, 1),
      "nextFloat()": (self) => next(self, 24) / 2 ** 24,
      "nextDouble()": (self) => (next(self, 26) * 2 ** 27 + next(self, 27)) / 2 ** 53,
    },
  },
  "java/util/concurrent/ThreadLocalRandom": {
    extends: "java/util/Random",
    methods: { "static current()": () => create("java/util/concurrent/ThreadLocalRandom") },
  },
};
