// What the plugin uses of Node.js, for the type checker. It is no part of the package.
declare module "node:fs" {
  export function readdirSync(folder: URL): string[];
  export function readFileSync(file: URL): Uint8Array;
}
