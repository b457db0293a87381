// Answers the app's requests in a sandbox's worker.

/** @typedef {(request: string) => Promise<Uint8Array> | Uint8Array} Recorder */

/**
 * The sandbox's policy is what keeps a program from the network and from storage.
 * This takes away what it could still disturb the page with: more threads, and
 * floods of messages. The recorder replaces its console.
 */
function removeDisturbances() {
  for (const name of ["Worker", "SharedWorker", "BroadcastChannel", "postMessage", "close"]) {
    for (let holder = self; holder; holder = Object.getPrototypeOf(holder)) Reflect.deleteProperty(holder, name);
  }
}

/**
 * Starts a recorder from the files that the app sends, and then gives it each request.
 * The app hears an empty answer once it has started, and a string for any failure.
 * A recorder calls retire if its sandbox must serve no further program. The app then hears false.
 * @param {(files: Record<string, ArrayBuffer>, language: string, retire: () => void) => Promise<Recorder> | Recorder} start
 */
export function serve(start) {
  self.onmessage = async ({ data: { files, language }, ports: [port] }) => {
    self.onmessage = null;
    // The method is bound before any program runs, since a program could replace it to get hold of the port.
    const post = port.postMessage.bind(port);
    /** @param {() => Promise<Uint8Array> | Uint8Array} work */
    async function answer(work) {
      try {
        post(await work());
      } catch (error) {
        post(String(error));
      }
    }
    await answer(async () => {
      const record = await start(files, language, () => post(false));
      removeDisturbances();
      port.onmessage = ({ data: request }) => answer(() => record(request));
      return new Uint8Array();
    });
  };
}
