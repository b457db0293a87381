/** The parts of Vite's development server that the plugin uses. */
interface Server {
  config: { base: string };
  middlewares: {
    use(
      path: string,
      handle: (
        request: { url?: string },
        response: { setHeader(name: string, value: string): unknown; end(body: Uint8Array): unknown },
        next: () => void,
      ) => void,
    ): unknown;
  };
}

/** Serves the files of the figures under `nqueens/`, and copies them into the build. */
export default function nqueens(): {
  name: string;
  configureServer(server: Server): void;
  generateBundle(this: { emitFile(file: { type: "asset"; fileName: string; source: Uint8Array }): unknown }): void;
};
