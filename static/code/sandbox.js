// Runs a learner's program where it has no origin, no network and no storage:
// in a worker, in the inner frame of sandbox.htm. Nothing that comes back is trusted.

const beatMs = 500;
/** The limits count timer beats, not time, so that a sleeping laptop does not look like an endless loop. */
const beatLimits = { start: 120, request: 30, silence: 10 };
const maxAnswerBytes = 128 * 2 ** 20;

/** app/feature/yourcode words each failure. @typedef {"start" | "time" | "died" | "failed" | "stopped"} SandboxFailure */

export class Sandbox {
  #frame = Object.assign(document.createElement("iframe"), { hidden: true, src: "sandbox.htm" });
  #requests = new MessageChannel();
  #watchdog = new MessageChannel();
  #silentBeats = 0;
  /** @type {((answer: Uint8Array | Error) => void) | undefined} */
  #settle;
  /** False once it has been removed. */
  alive = true;

  /**
   * @param {string} script the worker's source
   * @param {Record<string, ArrayBuffer>} files for the worker; WebKit could not read blobs there
   */
  async start(script, files) {
    this.#frame.onload = () => {
      const ports = [this.#requests.port2, this.#watchdog.port2];
      try {
        this.#frame.contentWindow?.[0].postMessage({ script, files }, "*", [...ports, ...Object.values(files)]);
      } catch {
        this.remove("start"); // What has loaded is an error page.
      }
    };
    this.#watchdog.port1.onmessage = ({ data }) => {
      this.#silentBeats = 0;
      if (data === "error") this.remove("failed");
    };
    // The frame stays out of the body, whose children go-app manages.
    document.documentElement.append(this.#frame);
    await this.#answer(beatLimits.start, Infinity).catch((error) => {
      throw error.message === "stopped" ? error : new Error("start", { cause: error });
    });
    this.#watchdog.port1.onmessage = () => {
      this.#silentBeats = 0;
    };
  }

  /** @param {string | Uint8Array} request */
  run(request) {
    this.#requests.port1.postMessage(request);
    return this.#answer(beatLimits.request, beatLimits.silence);
  }

  /**
   * Ends the worker at once, whatever it is doing.
   * @param {SandboxFailure} why
   * @param {string} [cause]
   */
  remove(why, cause) {
    this.alive = false;
    this.#frame.remove();
    this.#requests.port1.close();
    this.#watchdog.port1.close();
    this.#settle?.(new Error(why, { cause }));
  }

  /**
   * Waits for the worker's next message. A browser says nothing when it ends a
   * process that took too much memory, so the frame's silence is the only sign.
   * @param {number} maxBeats
   * @param {number} maxSilentBeats
   * @returns {Promise<Uint8Array>}
   */
  #answer(maxBeats, maxSilentBeats) {
    let beats = 0;
    this.#silentBeats = 0;
    const timer = setInterval(() => {
      this.#watchdog.port1.postMessage("there?");
      if (++beats > maxBeats) this.remove("time", `${(maxBeats * beatMs) / 1000} seconds`);
      else if (++this.#silentBeats > maxSilentBeats) this.remove("died");
    }, beatMs);
    this.#requests.port1.onmessage = ({ data }) => {
      if (data instanceof Uint8Array && data.length <= maxAnswerBytes) this.#settle?.(data);
      else this.remove("failed", typeof data === "string" ? data.slice(0, 500) : "");
    };
    return new Promise((resolve, reject) => {
      this.#settle = (answer) => {
        clearInterval(timer);
        this.#settle = undefined;
        if (answer instanceof Error) reject(answer);
        else resolve(answer);
      };
      if (!this.alive) this.remove("stopped");
    });
  }
}
