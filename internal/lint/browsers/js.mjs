// Finds what the oldest browsers lack in a script, and in Go's calls to the browser.
//
// This check knows no types. It looks up a global's member, such as Object.groupBy, exactly. It reports any
// other member only if a browser has no interface with a member of that name.

import { parse } from "acorn";
import { full } from "acorn-walk";
import { childrenByName, lacking, lackingAll, mdn } from "./support.mjs";

/** @typedef {import("./support.mjs").Finding} Finding */

const { api, javascript } = mdn;
const interfaces = { ...api, ...javascript.builtins, WebAssembly: mdn.webassembly.api };
// A use of an interface that is too new is reported by itself, so its members are left out: their names may be our own.
const members = childrenByName(Object.values(interfaces).filter((feature) => lacking(feature).length === 0));
const instances = { window: api.Window, document: api.Document, navigator: api.Navigator, performance: api.Performance };

/** The newest edition of the language whose syntax all of the oldest browsers read. */
const edition = 2023;

/** @param {string} name */
function globalFeature(name) {
  return interfaces[name] ?? api.Window[name];
}

/**
 * Passes over most properties of one word: they are usually our own, though
 * some browser API has nearly every such name.
 * @param {string} name
 * @param {boolean} called
 */
function lackingMember(name, called) {
  const meanings = [name, `${name}_static`].flatMap((key) => members.get(key) ?? []);
  const isStandardCall = called && meanings.some((feature) => !feature.__compat.status?.experimental);
  const distinct = isStandardCall || /[a-z][A-Z]/.test(name) || name in api.Element || name in api.HTMLElement;
  return distinct ? lackingAll(meanings) : [];
}

/** @param {any} node */
function makesIterator(node) {
  const { object, property } = node.type === "CallExpression" ? node.callee : {};
  return ["keys", "values", "entries", "matchAll"].includes(property?.name) && object.name !== "Object";
}

/**
 * @param {any} node a member expression
 * @param {boolean} called
 * @param {Set<string>} ourNames
 */
function judgeMember({ object, property: { name } }, called, ourNames) {
  const owner = instances[object.name] ?? interfaces[object.name];
  const exact = owner?.[`${name}_static`] ?? owner?.[name];
  if (exact) return lacking(exact);
  if (["window", "self", "globalThis"].includes(object.name)) return lacking(globalFeature(name));
  if (called && makesIterator(object)) return lacking(javascript.builtins.Iterator[name]);
  return ourNames.has(name) ? [] : lackingMember(name, called);
}

/**
 * Collects the names that a script gives to its own variables and properties.
 * @param {any} tree
 */
function declaredNames(tree) {
  const names = new Set();
  full(tree, (node) => {
    if (node.type === "VariablePattern" || node.id) names.add((node.id ?? node).name);
    for (const parameter of node.params ?? []) names.add(parameter.name);
    for (const { key, local } of node.properties ?? node.specifiers ?? [node]) names.add((key ?? local)?.name);
  });
  return names;
}

/**
 * @param {string} source
 * @returns {Finding[]}
 */
export function checkJS(source) {
  let tree;
  try {
    tree = parse(source, { ecmaVersion: edition, sourceType: "module", locations: true });
  } catch (error) {
    return [{ line: error.loc.line, name: `this syntax (${error.message})`, lacking: [`ES${edition}`] }];
  }
  const ourNames = declaredNames(tree);
  const findings = [];
  full(tree, (node) => {
    const { line } = node.loc.start;
    if (node.type === "Identifier" && !ourNames.has(node.name)) {
      findings.push({ line, name: node.name, lacking: lacking(globalFeature(node.name)) });
    } else if (node.type === "MemberExpression" && !node.computed && node.property.type === "Identifier") {
      const called = source[node.end] === "(";
      findings.push({
        line: node.property.loc.start.line,
        name: node.property.name,
        lacking: judgeMember(node, called, ourNames),
      });
    }
  });
  return findings;
}

/**
 * Go reaches the browser by name, as in element.Call("focus").
 * @param {string} line
 * @param {number} index
 * @returns {Finding[]}
 */
export function checkGoLine(line, index) {
  return Array.from(line.matchAll(/\.(Call|Get|Set)\("(\w+)"/g), ([, verb, name]) => ({
    line: index + 1,
    name,
    lacking: name in interfaces ? lacking(interfaces[name]) : lackingMember(name, verb === "Call"),
  }));
}
