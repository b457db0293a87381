// Reads and writes the toolchain's archives. Each file is the length of its name, its name, its own length, and its bytes.

/** @param {Uint8Array} bytes */
export function readArchive(bytes) {
  const [view, decoder] = [new DataView(bytes.buffer, bytes.byteOffset), new TextDecoder()];
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  for (let at = 0; at < bytes.length; ) {
    const nameEnd = at + 2 + view.getUint16(at);
    const end = nameEnd + 4 + view.getUint32(nameEnd);
    files.set(decoder.decode(bytes.subarray(at + 2, nameEnd)), bytes.subarray(nameEnd + 4, end));
    at = end;
  }
  return files;
}

/** @param {Map<string, Uint8Array>} files */
export function writeArchive(files) {
  return joined([...files].flatMap(([name, bytes]) => [withLength(name), u4(bytes.length), bytes]));
}

/** Writes numbers of two bytes each, with the high byte first. @type {(...numbers: number[]) => Uint8Array} */
export const u2 = (...numbers) => Uint8Array.from(numbers.flatMap((number) => [number >> 8, number]));

/** @param {number} number */
export const u4 = (number) => u2(number >>> 16, number);

/** @param {string} text in ASCII */
export const withLength = (text) => joined([u2(text.length), Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);

/** @param {Uint8Array[]} parts */
export function joined(parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
