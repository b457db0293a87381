// Reads a class file, as chapter 4 of the Java Virtual Machine Specification defines it.

export const [PUBLIC, PRIVATE, PROTECTED, STATIC, BRIDGE, INTERFACE, ABSTRACT] = [1, 2, 4, 8, 0x40, 0x200, 0x400];

/**
 * @typedef {{owner: string, name: string, descriptor: string}} Reference A field or a method that some code uses.
 * @typedef {{kind: number, reference: Reference}} Handle
 * @typedef {{method: string, args: Constant[]}} Bootstrap What makes the target of an invokedynamic.
 * @typedef {{tag: number, value: any}} Constant
 * @typedef {{start: number, end: number, target: number, catches?: string}} Handler
 * @typedef {{bytes: DataView, stack: number, locals: number, handlers: Handler[], lines: Map<number, number>}} Code
 * @typedef {object} Member A field or a method.
 * @property {number} flags
 * @property {string} name
 * @property {string} descriptor
 * @property {Map<string, number>} attributes where the content of each starts
 * @property {Uint8Array} bytes all of it
 */

export const [UTF8, INT, FLOAT, LONG, DOUBLE, CLASS, STRING] = [1, 3, 4, 5, 6, 7, 8];
const [FIELD, METHOD, INTERFACE_METHOD, NAME_AND_TYPE, HANDLE, METHOD_TYPE, DYNAMIC, INVOKE_DYNAMIC] = [
  9, 10, 11, 12, 15, 16, 17, 18,
];

/** The bytes of a constant after its tag, by that tag. */
const CONSTANT_SIZES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

export class ClassFile {
  /** Where each constant starts, by its number. @type {number[]} */
  offsets = [0];
  #view;
  #at = 8;
  #rename;

  /**
   * @param {Uint8Array} bytes
   * @param {(name: string) => string} rename is given every name and descriptor
   */
  constructor(bytes, rename = (name) => name) {
    this.bytes = bytes;
    this.#rename = rename;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    for (const count = this.#u2(); this.offsets.length < count; ) {
      this.offsets.push(this.#at);
      const tag = bytes[this.#at++];
      const size = tag === UTF8 ? this.#u2() : CONSTANT_SIZES[tag];
      this.#at += size;
      // A long or a double takes two numbers.
      if (size === 8 && tag !== UTF8) this.offsets.push(0);
    }
    this.constantsEnd = this.#at;
    this.flags = this.#u2();
    this.name = this.#className();
    this.parent = this.#className();
    this.interfaces = this.#list(() => this.#className());
    this.fields = this.#list(() => this.#member());
    this.methods = this.#list(() => this.#member());
    this.attributesStart = this.#at;
    this.attributes = this.#attributes();
  }

  /**
   * Returns a constant. The value of a class is its name, and that of a string is its text.
   * @param {number} number
   * @returns {Constant}
   */
  constant(number) {
    const [view, at] = [this.#view, this.offsets[number] + 1];
    const tag = this.bytes[at - 1];
    const valueAt = (/** @type {number} */ offset) => this.constant(view.getUint16(at + offset)).value;
    switch (tag) {
      case UTF8:
        return { tag, value: this.#rename(this.#text(number)) };
      case INT:
        return { tag, value: view.getInt32(at) };
      case FLOAT:
        return { tag, value: view.getFloat32(at) };
      case LONG:
        return { tag, value: view.getBigInt64(at) };
      case DOUBLE:
        return { tag, value: view.getFloat64(at) };
      case STRING:
        return { tag, value: this.#text(view.getUint16(at)) };
      case CLASS:
      case METHOD_TYPE:
        return { tag, value: valueAt(0) };
      case NAME_AND_TYPE:
        return { tag, value: { name: valueAt(0), descriptor: valueAt(2) } };
      case FIELD:
      case METHOD:
      case INTERFACE_METHOD:
        return { tag, value: { owner: valueAt(0), ...valueAt(2) } };
      case HANDLE:
        return { tag, value: { kind: this.bytes[at], reference: valueAt(1) } };
      case DYNAMIC:
      case INVOKE_DYNAMIC:
        return { tag, value: { ...this.#bootstrap(view.getUint16(at)), ...valueAt(2) } };
    }
    return { tag, value: undefined };
  }

  /** @type {(member: Member, attribute: string) => Constant | undefined} */
  constantOf({ attributes }, attribute) {
    const at = attributes.get(attribute);
    return at ? this.constant(this.#view.getUint16(at)) : undefined;
  }

  /**
   * @param {Member} method
   * @returns {Code}
   */
  codeOf(method) {
    this.#at = method.attributes.get("Code") ?? 0;
    const [stack, locals, length] = [this.#u2(), this.#u2(), this.#u4()];
    const bytes = new DataView(this.bytes.buffer, this.bytes.byteOffset + this.#at, length);
    this.#at += length;
    const handlers = this.#list(() => ({ start: this.#u2(), end: this.#u2(), target: this.#u2(), catches: this.#className() }));
    this.#at = this.#attributes().get("LineNumberTable") ?? 0;
    const lines = new Map(this.#at ? this.#list(() => /** @type {const} */ ([this.#u2(), this.#u2()])) : []);
    return { bytes, stack, locals, handlers, lines };
  }

  /**
   * Decodes a text. This is not quite UTF-8: each half of a surrogate pair is encoded by itself.
   * @param {number} number
   */
  #text(number) {
    const start = this.offsets[number] + 3;
    let text = "";
    for (let at = start, end = start + this.#view.getUint16(start - 2); at < end; ) {
      const first = this.bytes[at++];
      const more = first < 0x80 ? 0 : first < 0xe0 ? 1 : 2;
      let code = first & [0x7f, 0x1f, 0x0f][more];
      for (let i = 0; i < more; i++) code = (code << 6) | (this.bytes[at++] & 0x3f);
      text += String.fromCharCode(code);
    }
    return text;
  }

  /** @type {(number: number) => Bootstrap} */
  #bootstrap(number) {
    this.#at = this.attributes.get("BootstrapMethods") ?? 0;
    const [method, args] = this.#list(() => /** @type {const} */ ([this.#u2(), this.#list(() => this.#u2())]))[number];
    return { method: this.constant(method).value.reference.name, args: args.map((arg) => this.constant(arg)) };
  }

  /** @returns {Member} */
  #member() {
    const start = this.#at;
    const [flags, name, descriptor] = [this.#u2(), this.constant(this.#u2()).value, this.constant(this.#u2()).value];
    return { flags, name, descriptor, attributes: this.#attributes(), bytes: this.bytes.subarray(start, this.#at) };
  }

  #attributes() {
    return new Map(
      this.#list(() => {
        const [name, length] = [this.#text(this.#u2()), this.#u4()];
        this.#at += length;
        return /** @type {const} */ ([name, this.#at - length]);
      }),
    );
  }

  /** Reads the name of a class, which is empty if there is none. @returns {string} */
  #className() {
    const number = this.#u2();
    return number ? this.constant(number).value : "";
  }

  /** @type {<Item>(readItem: () => Item) => Item[]} */
  #list(readItem) {
    return Array.from({ length: this.#u2() }, readItem);
  }

  #u2() {
    this.#at += 2;
    return this.#view.getUint16(this.#at - 2);
  }

  #u4() {
    return this.#u2() * 0x10000 + this.#u2();
  }
}
