// Runs a learner's program where it has no origin, no network and no storage:
// in a worker, in the inner frame of sandbox.htm. Nothing that comes back is trusted.

/** The limits count timer beats, not time, so that a sleeping laptop does not look like an endless loop. */
const beatMs = 500;
/** A frame that is silent for this share of a limit has died. Long work keeps a device busy, so it gets longer. */
const silentShare = 1 / 3;
const maxAnswerBytes = 128 * 2 ** 20;

/** @typedef {"time" | "died" | "failed" | "stopped"} SandboxFailure */

export class Sandbox {
  #frame = Object.assign(document.createElement("iframe"), { hidden: true, src: "sandbox.htm" });
  #requests = new MessageChannel();
  #watchdog = new MessageChannel();
  /** A frame that has yet to load may be silent for any time. */
  #silentBeats = -Infinity;
  #limits;
  /** @type {((answer: Uint8Array | Error) => void) | undefined} */
  #settle;
  /** False once it has been removed. */
  alive = true;
  /** Set for good once its program may have left something behind for the next. */
  isRetired = false;

  /** @param {Pick<Recorder, "startSeconds" | "requestSeconds">} limits */
  constructor(limits) {
    this.#limits = limits;
  }

  /**
   * @param {string} script the worker's source
   * @param {{ files: Record<string, ArrayBuffer>, language: string }} setup for the worker; WebKit could not read blobs there
   */
  async start(script, setup) {
    this.#frame.onload = () => {
      const ports = [this.#requests.port2, this.#watchdog.port2];
      try {
        this.#frame.contentWindow?.[0].postMessage({ script, setup }, "*", [...ports, ...Object.values(setup.files)]);
      } catch {
        this.remove("failed"); // What has loaded is an error page.
      }
    };
    this.#watchdog.port1.onmessage = ({ data }) => {
      this.#silentBeats = 0;
      if (data === "error") this.remove("failed");
    };
    // The frame stays out of the body, whose children go-app manages.
    document.documentElement.append(this.#frame);
    await this.#answer(this.#limits.startSeconds);
    this.#watchdog.port1.onmessage = () => {
      this.#silentBeats = 0;
    };
  }

  /** @param {string | Uint8Array} request */
  run(request) {
    this.#requests.port1.postMessage(request);
    this.#silentBeats = 0;
    return this.#answer(this.#limits.requestSeconds);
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
   * @param {number} maxSeconds
   * @returns {Promise<Uint8Array>}
   */
  #answer(maxSeconds) {
    let beats = 0;
    const timer = setInterval(() => {
      this.#watchdog.port1.postMessage("there?");
      if (++beats * beatMs > maxSeconds * 1000) this.remove("time", `${maxSeconds} seconds`);
      else if (++this.#silentBeats * beatMs > maxSeconds * 1000 * silentShare) this.remove("died");
    }, beatMs);
    this.#requests.port1.onmessage = ({ data }) => {
      if (data === false) this.isRetired = true;
      else if (data instanceof Uint8Array && data.length <= maxAnswerBytes) this.#settle?.(data);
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
