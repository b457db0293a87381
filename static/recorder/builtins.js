// Undoes what a program did to the globals and to the built-in classes, so that its next run starts afresh.

const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty } = Reflect;
const { is } = Object;
const classes = [Object, Array, String, Number, Set, Map, Function, Date, Promise];
const objects = [globalThis, Math, JSON, ...classes, ...classes.map((type) => type.prototype)];

/** @returns {() => void} what puts them back as they are now */
export function saveBuiltIns() {
  const saved = objects.map((object) => ({ object, properties: Object.getOwnPropertyDescriptors(object) }));
  // Writing to a built-in class slows the engine down for good, so only what has changed is written.
  return () => {
    for (const { object, properties } of saved) {
      for (const key of ownKeys(object)) if (!getOwnPropertyDescriptor(properties, key)) deleteProperty(object, key);
      for (const key of ownKeys(properties)) {
        const before = Reflect.get(properties, key);
        const now = getOwnPropertyDescriptor(object, key);
        if (!now || !is(now.value, before.value)) defineProperty(object, key, before);
      }
    }
  };
}
