// Works out from the name of a type how its values lie in memory.
import { descendants, typeOf } from "./tree.js";

/**
 * @typedef {import("./tree.js").Node} Node
 * @typedef {object} Type
 * @property {string} kind
 * @property {number} size in bytes; NaN for an array whose length is known only when the program runs
 * @property {number} align
 * @property {() => Type | undefined} item what it holds or points to. It is a function, since a type may point to itself.
 * @property {number} [length]
 * @property {Field[]} [fields]
 * @typedef {{name: string, offset: number, type: Type, startsUnset: boolean}} Field
 */

/** @type {(kind: string, size: number, align?: number, item?: () => Type | undefined) => Type} */
const simple = (kind, size, align = size, item = () => undefined) => ({ kind, size, align, item });

/** @type {[RegExp, Type][]} */
const PLAIN = [
  [/^(bool|_Bool)$/, simple("bool", 1)],
  [/^char$/, simple("char", 1)],
  [/^(signed char|int8_t)$/, simple("int", 1)],
  [/^(unsigned char|uint8_t)$/, simple("unsigned", 1)],
  [/^(short|int16_t)$/, simple("int", 2)],
  [/^(unsigned short|uint16_t)$/, simple("unsigned", 2)],
  [/^(int|long|int32_t)$/, simple("int", 4)],
  [/^(unsigned (int|long)|uint32_t|size_t)$/, simple("unsigned", 4)],
  [/^(long long|int64_t)$/, simple("int", 8)],
  [/^(unsigned long long|uint64_t)$/, simple("unsigned", 8)],
  [/^float$/, simple("float", 4)],
  [/^double$/, simple("float", 8)],
  [/^(string|basic_string<char\b.*)$/, simple("string", 12, 4)],
];

/** The kind and the size of each of the library's containers. reader.js knows their insides. @type {Record<string, [string, number]>} */
const CONTAINERS = {
  vector: ["vector", 12],
  priority_queue: ["vector", 16],
  deque: ["deque", 24],
  stack: ["deque", 24],
  queue: ["deque", 24],
  list: ["list", 12],
  set: ["set", 12],
  multiset: ["multiset", 12],
  map: ["map", 12],
  unordered_set: ["hashed set", 20],
  unordered_map: ["hashed map", 20],
  function: ["code", 24],
};

export class Types {
  /** The program's own types, by name. @type {Map<string, Node>} */
  #declared = new Map();
  /** @type {Map<string, Type | undefined>} */
  #known = new Map();

  /** @param {Node[]} declarations a program's */
  constructor(declarations) {
    const nodes = declarations.flatMap((node) => descendants(node));
    const tags = nodes.filter((node) => node.kind === "EnumDecl" || node.completeDefinition);
    for (const node of tags) if (node.name) this.#declared.set(node.name, node);
    for (const node of nodes.filter(({ kind }) => kind === "TypedefDecl" || kind === "TypeAliasDecl")) {
      const tag = tags.find(({ id }) => id === node.inner[0]?.ownedTagDecl?.id);
      if (tag || plainName(typeOf(node)) !== node.name) this.#declared.set(node.name, tag ?? node);
    }
  }

  /**
   * Returns nothing for a type that we cannot show. A reference has the type of what it refers to.
   * @param {string} fullName
   * @returns {Type | undefined}
   */
  named(fullName) {
    const name = plainName(fullName);
    if (!this.#known.has(name)) {
      this.#known.set(name, undefined); // This ends the search if a name stands for itself.
      this.#known.set(name, this.#parse(name));
    }
    return this.#known.get(name);
  }

  /** @param {string} name */
  #parse(name) {
    const [, pointedBase, stars, pointedLengths] = /^(.*)\(\*(\**)\)(\[.*\])$/.exec(name) ?? [];
    if (pointedBase) return simple("pointer", 4, 4, () => this.named(pointedBase + (stars && `(${stars})`) + pointedLengths));
    const [, base, length, inner] = /^([^[]*)\[([^\]]*)\](.*\]|)$/.exec(name) ?? [];
    if (base) return arrayOf(this.named(base + inner), Number(length || Number.NaN));
    if (name.endsWith("*")) return simple("pointer", 4, 4, () => this.named(name.slice(0, -1)));
    const own = this.#declared.get(name.replace(/^(\w+::)+/, ""));
    if (own)
      return own.kind === "EnumDecl" ? simple("int", 4) : own.completeDefinition ? this.#record(own) : this.named(typeOf(own));
    const [, template, list] = /^(\w+)<(.*)>$/.exec(name) ?? [];
    return (
      PLAIN.find(([pattern]) => pattern.test(name))?.[1] ??
      (template ? this.#container(template, splitArguments(list)) : undefined)
    );
  }

  /** @type {(template: string, names: string[]) => Type | undefined} */
  #container(template, names) {
    const tuple = (/** @type {string[]} */ parts) =>
      layOut(
        "tuple",
        parts.map((part) => ({ name: "", type: this.named(part), startsUnset: false })),
      );
    if (template === "pair" || template === "tuple") return tuple(names);
    if (template === "array") return arrayOf(this.named(names[0]), Number.parseInt(names[1], 10));
    if (template === "bitset")
      return { ...simple("bitset", 4 * Math.ceil(Number.parseInt(names[0], 10) / 32), 4), length: Number.parseInt(names[0], 10) };
    if (!Object.hasOwn(CONTAINERS, template)) return undefined;
    const [kind, size] = CONTAINERS[template];
    if (kind === "vector" && this.named(names[0])?.kind === "bool") return simple("bits", size, 4);
    const item = kind.endsWith("map") ? () => this.named(`pair<${names[0]}, ${names[1]}>`) : () => this.named(names[0]);
    return simple(kind, size, kind === "code" ? 8 : 4, item);
  }

  /** @param {Node} node */
  #record(node) {
    const fields = node.inner.filter(({ kind }) => kind === "FieldDecl");
    if (node.tagUsed === "union" || node.bases || node.definitionData?.isPolymorphic || fields.some((field) => field.isBitfield))
      return undefined;
    const hasConstructor = node.definitionData?.hasUserDeclaredConstructor;
    return layOut(
      "record",
      fields.map((field) => ({
        name: field.name,
        type: this.named(typeOf(field).replace(/&$/, "*")),
        startsUnset: !hasConstructor && !field.hasInClassInitializer,
      })),
    );
  }
}

/** @param {string} name */
function plainName(name) {
  return name
    .replace(/\b(const|volatile|struct|class|enum)\b|std::(__\d::)?|\(&\)|&+$/g, "")
    .replace(/\s+/g, " ")
    .replace(/ ?([*>]) ?/g, "$1")
    .trim();
}

/** @param {string} list a template's arguments */
function splitArguments(list) {
  const parts = [""];
  let open = 0;
  for (const character of list) {
    open += Number("<(".includes(character)) - Number(">)".includes(character));
    if (character === "," && open === 0) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts;
}

/** @type {(item: Type | undefined, length: number) => Type | undefined} */
function arrayOf(item, length) {
  return item && { kind: "array", size: item.size * length, align: item.align, item: () => item, length };
}

/** @type {(offset: number, align: number) => number} */
export const aligned = (offset, align) => Math.ceil(offset / align) * align;

/** @type {(kind: string, parts: {name: string, type?: Type, startsUnset: boolean}[]) => Type | undefined} */
function layOut(kind, parts) {
  const fields = [];
  let [size, align] = [0, 1];
  for (const { name, type, startsUnset } of parts) {
    if (!type) return undefined;
    fields.push({ name, type, startsUnset, offset: aligned(size, type.align) });
    [size, align] = [aligned(size, type.align) + type.size, Math.max(align, type.align)];
  }
  return { ...simple(kind, aligned(size, align), align), fields };
}

/**
 * Completes a type with the sizes that a running program has found for a variable, for its items, and for theirs.
 * It returns nothing if the type's own size differs, since then we have misread it.
 * @param {Type | undefined} type
 * @param {number[]} sizes
 * @returns {Type | undefined}
 */
export function withSizes(type, [size, ...inner]) {
  if (!type || !inner[0]) return type?.size === size ? type : undefined;
  const item = withSizes(type.item(), inner);
  return type.kind === "pointer" ? { ...type, item: () => item } : arrayOf(item, size / inner[0]);
}
