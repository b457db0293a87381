// A running program's memory: which blocks of it are the program's to use, and the heap that gives out more.
import { STACK_BYTES } from "./toolchain.js";
import { aligned } from "./types.js";

/** A variable, or what malloc or new gave. @typedef {{start: number, size: number, line: number, isGone: boolean, owner?: object}} Block */

// Memory that has no value yet is filled with this byte. It occurs in no UTF-8 text, and makes no number that a search would use.
const UNSET = 0xc1;
const MOST_BYTES = 512 * 2 ** 20;
const PAGE = 2 ** 16;
// Heap blocks are this far apart at least, so that a pointer just past one is not taken for a pointer to the next.
const GAP = 16;
// A small block is given out again only after this many others of its size have been freed, so that a late use of it is noticed.
const WAITING = 16;

export class Memory {
  /** The variables, with those of the running call last. @type {Block[]} */
  variables = [];
  /** By address. @type {(Block & {room: number})[]} */
  #heap = [];
  /** The freed blocks, by their room. @type {Map<number, (Block & {room: number})[]>} */
  #freed = new Map();
  /** @type {WebAssembly.Memory | undefined} */
  #memory;
  #writableStart = 0;
  #heapStart = 0;
  #top = 0;
  bytes = new Uint8Array();
  view = new DataView(this.bytes.buffer);

  /**
   * A program has a memory only once it has been given its hooks, so this comes later than they do.
   * @param {WebAssembly.Memory} memory
   * @param {number} writableStart
   * @param {number} heapStart
   */
  attach(memory, writableStart, heapStart) {
    this.#writableStart = writableStart;
    this.#memory = memory;
    this.#heapStart = this.#top = aligned(heapStart, GAP) + GAP;
    [this.bytes, this.view] = [new Uint8Array(memory.buffer), new DataView(memory.buffer)];
  }

  /** @param {number} address */
  word(address) {
    return this.view.getUint32(address, true);
  }

  /** @param {number} address of a text that ends with a 0 */
  text(address) {
    return new TextDecoder().decode(this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }

  /** @param {number} address */
  isOnStack(address) {
    return address < STACK_BYTES;
  }

  /** @param {number} address */
  isConstant(address) {
    return STACK_BYTES <= address && address < this.#writableStart;
  }

  /** @type {(address: number, size: number) => void} */
  unset(address, size) {
    this.bytes.fill(UNSET, address, address + size);
  }

  /** @type {(address: number, size: number) => boolean} */
  isUnset(address, size) {
    for (let i = 0; i < size; i++) if (this.bytes[address + i] !== UNSET) return false;
    return size > 0;
  }

  /**
   * Returns the block that a pointer to an item of some size points into, if we know it.
   * @param {number} address
   * @param {number} size
   * @returns {Block | undefined}
   */
  blockAt(address, size) {
    return (
      this.variables.findLast((block) => block.start <= address && address + size <= block.start + block.size) ??
      this.heapBlockAt(address)
    );
  }

  /** @param {number} address */
  heapBlockAt(address) {
    if (address < this.#heapStart || address >= this.#top) return undefined;
    let [low, high] = [0, this.#heap.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.#heap[middle].start <= address) low = middle;
      else high = middle;
    }
    return this.#heap[low];
  }

  /**
   * Returns a block of the heap, which may hold anything. It returns nothing if the heap is at its limit.
   * @param {number} size
   * @param {number} line
   */
  allocate(size, line) {
    const isSmall = size < 1024;
    const room = isSmall ? aligned(size + GAP, GAP) : aligned(size + GAP, 2 ** (29 - Math.clz32(size)));
    const freed = this.#freed.get(room) ?? [];
    if (freed.length > (isSmall ? WAITING : 0)) {
      // The oldest is not taken from the front, which is slow, but it is far enough from the end.
      const [block] = freed.splice(isSmall ? -WAITING - 1 : -1, 1);
      return Object.assign(block, { size, line, isGone: false });
    }
    if (this.#top + room > MOST_BYTES) return undefined;
    if (this.#memory && this.#top + room > this.bytes.length) {
      this.#memory.grow(Math.ceil(Math.max(room, Math.min(this.bytes.length, MOST_BYTES - this.bytes.length) / 2) / PAGE));
      [this.bytes, this.view] = [new Uint8Array(this.#memory.buffer), new DataView(this.#memory.buffer)];
    }
    const block = { start: this.#top, size, line, isGone: false, room };
    this.#top += room;
    this.#heap.push(block);
    return block;
  }

  /** @param {Block & {room: number}} block */
  free(block) {
    block.isGone = true;
    if (!this.#freed.get(block.room)?.push(block)) this.#freed.set(block.room, [block]);
  }
}
