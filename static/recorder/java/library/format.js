// Formats values as printf and String.format do, in English.
import { classOf, exception, nameOfClass } from "../machine/objects.js";
import { lacking } from "../machine/run.js";
import { chars, digitsOf, textOf } from "./text.js";

const SPECIFIER = /%(?:(\d+)\$)?([-#+ 0,(<]*)(\d*)(?:\.(\d+))?(.?)/gs;
const WHOLE = /^java\.(lang\.(Byte|Short|Integer|Long)|math\.BigInteger)$/;

/**
 * For each conversion: the flags that it takes, the classes that it takes, and how it writes a value.
 * @type {Record<string, [RegExp, RegExp, (value: any, precision: number | undefined) => string]>}
 */
const CONVERSIONS = {
  s: [/^-?$/, /./, (value, precision) => textOf("A", value).slice(0, precision)],
  b: [/^-?$/, /./, (value) => (classOf(value).name === "java/lang/Boolean" ? textOf("A", value) : "true")],
  c: [/^-?$/, /^java\.lang\.(Character|Byte|Short|Integer)$/, ({ value }) => String.fromCodePoint(value)],
  d: [/^[-0]?[+ ]?,?$/, WHOLE, (value) => textOf("A", value)],
  x: [/^[-0]?$/, WHOLE, (value) => unsigned(value).toString(16)],
  o: [/^[-0]?$/, WHOLE, (value) => unsigned(value).toString(8)],
  f: [/^[-0]?[+ ]?,?$/, /^java\.lang\.(Float|Double)$/, ({ value }, precision = 6) => fixed(value, precision)],
};

/** @param {any} number */
function unsigned(number) {
  const bits = { Byte: 8, Short: 16, Integer: 32, Long: 64 }[classOf(number).name.replace("java/lang/", "")];
  return bits ? BigInt.asUintN(bits, BigInt(number.value)) : BigInt(textOf("A", number));
}

/** Java rounds the digits that it would print, and not the exact value, so 1.005 becomes 1.01. @type {(value: number, places: number) => string} */
function fixed(value, places) {
  if (!Number.isFinite(value)) return String(value);
  const [digits, exponent] = digitsOf(Math.abs(value), "D");
  const kept = exponent + 1 + places;
  const scaled = kept < 0 ? 0n : (BigInt(digits.padEnd(kept + 1, "0").slice(0, kept + 1)) + 5n) / 10n;
  const text = String(scaled).padStart(places + 1, "0");
  const sign = value < 0 || Object.is(value, -0) ? "-" : "";
  return sign + (places > 0 ? `${text.slice(0, -places)}.${text.slice(-places)}` : text);
}

/** @type {(text: string, flags: string, width: number) => string} */
function dress(text, flags, width) {
  if (flags.includes(",")) text = text.replace(/\d+/, (whole) => BigInt(whole).toLocaleString("en-US"));
  if (text[0] !== "-" && text !== "NaN") text = (/[+ ]/.exec(flags)?.[0] ?? "") + text;
  if (flags.includes("0"))
    text = text.replace(/^([-+ ]?)(?=[\da-f])/, (sign) => sign + "0".repeat(Math.max(width - text.length, 0)));
  return flags.includes("-") ? text.padEnd(width) : text.padStart(width);
}

/**
 * Passes on a format's text piece by piece, since what comes before a bad value is printed all the same.
 * @type {(format: any, args: any[] | null, write: (text: string) => void) => void}
 */
export function writeFormatted(format, args, write) {
  const text = chars(format);
  const specifiers = [...text.matchAll(SPECIFIER)];
  const unknown = specifiers.find((specifier) => !/^[%nsbcdxofSBCXaAeEgGhHtT]$/.test(specifier[5]));
  if (unknown)
    throw exception(
      "java/util/UnknownFormatConversionException",
      `Conversion = '${/[a-z]/i.test(unknown[5]) ? unknown[5] : (unknown[0][1] ?? "%")}'`,
    );
  let [written, next] = [0, 0];
  for (const { index, 0: specifier, 1: position, 2: flags, 3: width, 4: precision, 5: letter } of specifiers) {
    write(text.slice(written, index));
    written = index + specifier.length;
    if (specifier === "%n" || specifier === "%%") {
      write(letter === "n" ? "\n" : "%");
      continue;
    }
    const [takenFlags, takenClasses, convert] = CONVERSIONS[letter.toLowerCase()] ?? [];
    const ordered = [..."-0+ ,#(<"].filter((flag) => flags.includes(flag)).join("");
    if (!takenFlags?.test(ordered) || (/[-0]/.test(flags) && !width) || (precision && !/[sf]/i.test(letter)))
      throw lacking(`the format ${specifier}`);
    const at = position ? Number(position) - 1 : next++;
    const value = args ? args[at] : null;
    if (value === undefined) throw exception("java/util/MissingFormatArgumentException", `Format specifier '${specifier}'`);
    const type = value && nameOfClass(classOf(value));
    if (type === "java.math.BigDecimal" && letter === "f") throw lacking("the format %f for a BigDecimal");
    if (type && !takenClasses.test(type))
      throw exception("java/util/IllegalFormatConversionException", `${letter.toLowerCase()} != ${type}`);
    const plain = value ? convert(value, precision ? Number(precision) : undefined) : /b/i.test(letter) ? "false" : "null";
    const dressed = dress(plain, value ? flags : flags.replace(/[^-]/g, ""), Number(width));
    write(/[A-Z]/.test(letter) ? dressed.toUpperCase() : dressed);
  }
  write(text.slice(written));
}

/** @type {(format: any, args: any[] | null) => string} */
export function formatted(format, args) {
  let text = "";
  writeFormatted(format, args, (piece) => {
    text += piece;
  });
  return text;
}
