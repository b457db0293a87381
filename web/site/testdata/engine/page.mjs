// Runs a go-app program in just enough of a DOM. It prints the body once the program
// has drawn a button, clicks that, and prints the body again once it has changed.
// Usage: node page.mjs wasm_exec.js program.wasm
import { readFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { runInThisContext } from "node:vm";

class Node extends EventTarget {
  children = [];
  attributes = "";
  constructor(tag, nodeValue) {
    super();
    Object.assign(this, { tag, nodeValue });
  }
  get firstElementChild() {
    return this.children[0];
  }
  appendChild(child) {
    this.children.push(child);
  }
  replaceChild(child, old) {
    this.children[this.children.indexOf(old)] = child;
  }
  setAttribute(name, value) {
    this.attributes += ` ${name}=${value}`;
  }
  toString() {
    return this.nodeValue ?? `<${this.tag}${this.attributes}>${this.children.join("")}</>`;
  }
}

const body = new Node("body");
body.appendChild(new Node("div"));
Object.assign(globalThis, {
  document: {
    body,
    createElement: (tag) => new Node(tag),
    createTextNode: (text) => new Node("", text),
    getElementById: () => null,
  },
  location: new URL("https://example.org/any/folder/index.html"),
  localStorage: {},
  sessionStorage: {},
  addEventListener() {},
  goappGetenv: (key) => (key === "GOAPP_STATIC_RESOURCES_URL" ? "https://cdn.example.org" : ""),
});

const [runtime, program] = process.argv.slice(2);
runInThisContext(readFileSync(runtime, "utf8"));
const go = new Go();
const { instance } = await WebAssembly.instantiate(readFileSync(program), go.importObject);
go.run(instance).then(() => process.exit(1));

async function printOnceChanged(before) {
  while (`${body}` === before) await nextTurn();
  console.log(`${body}`);
}
await printOnceChanged("<body><div></></>");
const drawn = `${body}`;
body.firstElementChild.dispatchEvent(new Event("click"));
await printOnceChanged(drawn);
process.exit(0);
