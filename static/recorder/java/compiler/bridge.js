// Supplies what javac's WebAssembly imports. TeaVM, which compiled it, calls these to pass objects to and from JavaScript.

const JAVA_OBJECT = Symbol();

/** @typedef {(...args: any[]) => any} Callable */

/**
 * Starts javac, and returns its function that makes a compiler.
 * @param {WebAssembly.Module} module
 * @returns {Promise<Callable>}
 */
export async function startJavac(module) {
  const ignore = () => {};
  const { exports } = /** @type {{exports: any}} */ (
    await WebAssembly.instantiate(module, {
      teavmJso: objectImports(() => exports),
      "wasm:js-string": stringImports,
      teavm: {
        linearMemory: () => exports["teavm.memory"].buffer,
        // The compiler never asks for a stack trace, and a strong reference serves it as well as a weak one.
        takeStackTrace: () => null,
        createWeakRef: (/** @type {unknown} */ value) => ({ value }),
        deref: (/** @type {{value: unknown}} */ reference) => reference.value,
        decorateException: ignore,
        notifyHeapResized: ignore,
      },
      teavmConsole: { putcharStdout: ignore, putcharStderr: ignore },
      teavmDate: { currentTimeMillis: () => 0 },
      teavmMath: { ceil: Math.ceil },
    })
  );
  return exports.createCompiler.value;
}

/** @type {Record<string, Callable>} */
const stringImports = {
  fromCharCode: (code) => String.fromCharCode(code),
  charCodeAt: (text, index) => text.charCodeAt(index),
  concat: (first, second) => first + second,
  substring: (text, start, end) => text.substring(start, end),
  length: (text) => text.length,
  // These two are called only if stringBuiltinsSupported says so.
  fromCharCodeArray: () => "",
  intoCharCodeArray: () => 0,
};

/** @type {(exports: () => any) => Record<string, Callable>} */
function objectImports(exports) {
  const same = (/** @type {unknown} */ value) => value;
  /** @type {Record<string, Callable>} */
  const imports = {
    stringBuiltinsSupported: () => false,
    global: (name) => Reflect.get(globalThis, name),
    getProperty: (object, name) => (object ?? globalThis)[name],
    setProperty: (object, name, value) => Reflect.set(object, name, value),
    isUndefined: (value) => value === undefined,
    isPrimitive: (value, type) => value === null || typeof value === type,
    instanceOf: (value, type) => value instanceof type,
    wrapBoolean: Boolean,
    wrapInt: same,
    unwrapInt: same,
    unwrapByte: same,
    defineFunction: same,

    createClass: (_name, parent) => class extends (parent ?? Object) {},
    defineStaticMethod: (type, name, method) => Reflect.set(type, name, method),
    defineMethod(type, name, method) {
      type.prototype[name] = function (/** @type {unknown[]} */ ...args) {
        return method(this, ...args);
      };
    },
    defineProperty(type, name, read) {
      Object.defineProperty(type.prototype, name, {
        get() {
          return read(this);
        },
      });
    },
    javaObjectToJS: (object, type) => object && Object.assign(new type(), { [JAVA_OBJECT]: object }),
    unwrapJavaObject: (wrapper) => wrapper[JAVA_OBJECT],
    wrapObject: (value) => (value === null ? null : (value[JAVA_OBJECT] ?? exports()["teavm.jso.createWrapper"](value))),
    asFunction: (object, name) => object[name].bind(object),
    functionAsObject: (callback, name) => ({ [name]: callback }),
  };
  // Each of these has an import for every number of arguments.
  for (let count = 0; count <= 3; count++) {
    imports[`createFunction${count}`] = (...parts) => new Function(...parts);
    imports[`callFunction${count}`] = (callback, ...args) => callback(...args);
    imports[`callMethod${count}`] = (object, name, ...args) => (object ?? globalThis)[name](...args);
    imports[`construct${count}`] = (type, ...args) => new type(...args);
  }
  return imports;
}
