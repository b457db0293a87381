// java.awt.Point, which learners use for a square, though they draw nothing.
import { box, hashOf, isA, notNull, string } from "../machine/objects.js";
import { reinterpret } from "./numbers.js";

const POINT = "java/awt/Point";

/** @type {import("../machine/classes.js").Body} */
const moveTo = (self, x, y) => Object.assign(self, { x, y });

const bitsOf = reinterpret(Float64Array, BigInt64Array);

/** @type {import("./text.js").Classes} */
export const point = {
  [POINT]: {
    extends: "java/lang/Object",
    fields: { x: 0, y: 0 },
    methods: {
      "<init>()"() {},
      "<init>(int,int)": moveTo,
      "<init>(Point)": (self, other) => moveTo(self, notNull(other).x, other.y),
      "setLocation(int,int)": moveTo,
      "getX()": ({ x }) => x,
      "getY()": ({ y }) => y,
      "equals(Object)": ({ x, y }, other) => isA(other, POINT) && other.x === x && other.y === y,
      "hashCode()": ({ x, y }) => hashOf(box("J", BigInt.asIntN(64, bitsOf(x) ^ (bitsOf(y) * 31n)))),
      "toString()": ({ x, y }) => string(`java.awt.Point[x=${x},y=${y}]`),
    },
  },
};
