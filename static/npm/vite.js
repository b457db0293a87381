// A Vite plugin that serves the files of the figures under nqueens/, and copies them into the build.
// They cannot be bundled, since a figure's frame finds them by their names.

import { readdirSync, readFileSync } from "node:fs";

const site = new URL("site/", import.meta.url);
const names = ["", "assets/"].flatMap((folder) =>
  readdirSync(new URL(folder, site))
    .filter((name) => name.includes("."))
    .map((name) => folder + name),
);

/** @type {Record<string, string>} */
const types = { htm: "text/html", html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };

/** @type {typeof import("./vite").default} */
const nqueens = () => ({
  name: "nqueens",
  configureServer({ config, middlewares }) {
    middlewares.use(`${config.base}nqueens/`, (request, response, next) => {
      const name = request.url?.slice(1).split("?")[0] ?? "";
      if (!names.includes(name)) return next();
      response.setHeader("Content-Type", types[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream");
      response.end(readFileSync(new URL(name, site)));
    });
  },
  generateBundle() {
    for (const name of names)
      this.emitFile({ type: "asset", fileName: `nqueens/${name}`, source: readFileSync(new URL(name, site)) });
  },
});

export default nqueens;
