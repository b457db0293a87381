// <n-queens>: a live figure, drawn by embed.html in an iframe. The build bundles this folder as embed.js.

import { linkKeys, linkOf, setting, styleKeys } from "./attributes.js";
import { lookOf } from "./look.js";
import { addPlaceholder, bars } from "./placeholder.js";

const page = new URL("embed.htm", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const eventNames = ["step", "solution", "answer", "result"];

let figures = 0;
/** The first figure loads alone, so that the rest can borrow its WebAssembly. @type {Promise<unknown> | undefined} */
let firstFigure;
/** The figures whose frames hold the WebAssembly. */
const lenders = new Set();

/** @typedef {{ promise: Promise<any>, resolve: (value?: any) => void, reject: (error: Error) => void }} Pending */
function pending() {
  const made = /** @type {Pending} */ ({});
  made.promise = new Promise((resolve, reject) => Object.assign(made, { resolve, reject }));
  made.promise.catch(() => {});
  return made;
}

/** @type {(ms: number) => Promise<unknown>} */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * If a server sends the frame's page with an unknown type, the browser takes it for a download, and the frame
 * stays blank with no event. The frame is also blank while a slow server is silent, so this first waits for an answer.
 * @param {HTMLIFrameElement} frame
 */
async function staysBlank(frame) {
  const isBlank = () => frame.contentDocument?.URL === "about:blank";
  await pause(2000);
  if (isBlank()) await fetch(page, { mode: "no-cors" }).catch(() => pause(30000)); // The page's policy may forbid it.
  await pause(3000);
  return isBlank();
}

class NQueens extends HTMLElement {
  static observedAttributes = linkKeys;

  #placeholder = addPlaceholder(this, (point, plays) => {
    if (plays) this.play().catch(() => {});
    this.#presses.push({ nqueens: "press", ...point });
    this.#load();
    this.#placeholder.showState("loading", true);
  });
  /** Presses on the still, kept until the figure can take them. @type {object[]} */
  #presses = [];
  #connected = false;
  #title = `N-Queens figure ${++figures}`;
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** The frame's origin, once it has started and can take orders. */
  #origin = "";
  /** Where the reader had got to, in case the frame must load again. */
  #place = "";
  #state = null;
  #ready = pending();
  #started = pending();
  /** @type {Map<number, Pending & { order: { nqueens: string } }>} */
  #calls = new Map();
  #lastCall = 0;
  #failed = false;
  #listening = new AbortController();
  #nearness = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#nears(), {
    rootMargin: "400px",
  });
  #theme = new MutationObserver(() => this.#sendLook());

  get ready() {
    return this.#ready.promise;
  }
  get state() {
    return this.#state;
  }
  play() {
    return this.#call({ nqueens: "play" });
  }
  pause() {
    // A pause cancels a jump, but not the one that takes a loading figure to the author's own step.
    return this.#call({ nqueens: "pause", cancels: Boolean(this.#state || this.#calls.size) });
  }
  forward() {
    return this.#call({ nqueens: "forward" });
  }
  back() {
    return this.#call({ nqueens: "back" });
  }
  /** @param {number} step */
  async seek(step) {
    if (!Number.isFinite(+step)) throw new TypeError("seek takes the number of a step");
    return this.#call({ nqueens: "seek", step: +step });
  }
  /** @param {string} [source] */
  async run(source) {
    if (setting(this, "view") !== "code") throw new TypeError('run needs view="code"');
    return this.#call({ nqueens: "run", source: source?.toString() });
  }

  connectedCallback() {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    addEventListener("message", (event) => this.#receive(event), { signal });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#sendLook(), { signal });
    for (const element of [document.documentElement, document.body]) this.#theme.observe(element, { attributes: true });
    this.#theme.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
    if (!this.#connected) this.#placeholder.showStill(true);
    this.#connected = true;
    if (setting(this, "load") !== "press") this.#nearness.observe(this);
    if (this.#calls.size) this.#load();
  }

  disconnectedCallback() {
    this.#listening.abort();
    for (const observer of [this.#nearness, this.#theme]) observer.disconnect();
    const stale = this.#ready;
    this.#ready = pending();
    this.#failed = false;
    stale.resolve(this.ready);
    this.#unload("idle");
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (this.#connected && before !== after) {
      if (this.#placeholder.wholeStill()) this.#load();
      this.#placeholder.showStill(false); // The still is out of date.
    }
    const keepsPlace = styleKeys.includes(name);
    if (!keepsPlace) this.#place = "";
    if (this.#frame) this.#call({ nqueens: keepsPlace ? "restyle" : "open", link: linkOf(this, this.#place) });
  }

  #nears() {
    const state = this.#placeholder.wholeStill();
    if (!state) return this.#load();
    this.#state ??= JSON.parse(state);
    this.#ready.resolve(this.#state);
  }

  async #load() {
    if (this.#frame || !this.isConnected) return;
    const frame = Object.assign(document.createElement("iframe"), {
      title: this.#title,
      inert: true,
      allow: "clipboard-write",
    });
    this.#frame = frame;
    if (this.#failed) this.#ready = pending();
    this.#failed = false;
    this.#placeholder.showState("loading");
    this.#started = pending();
    const turn = firstFigure;
    firstFigure ??= this.#started.promise;
    await turn;
    if (this.#frame !== frame) return;
    // A server's error page also fires "load", but only our page sends the message "loading".
    const failIfForeign = () => this.#frame === frame && !frame.dataset.ours && this.#fail();
    frame.onload = () => setTimeout(failIfForeign, 1000);
    staysBlank(frame).then((blank) => blank && failIfForeign());
    frame.name = lenders.size ? "n-queens follower" : "n-queens";
    frame.src = `${page}#${linkOf(this, this.#place)}`;
    this.#placeholder.room.append(frame);
  }

  /** @param {string} state */
  #unload(state) {
    this.#placeholder.showState(state);
    lenders.delete(this);
    this.#frame?.remove();
    this.#frame = undefined;
    this.#origin = "";
    this.#presses = [];
    this.#started.resolve();
  }

  #fail() {
    this.#unload("failed");
    for (const waiter of [this.#ready, ...this.#calls.values()]) waiter.reject(new Error(`n-queens could not run ${page}`));
    this.#calls.clear();
    this.#failed = true;
  }

  /** @param {{ nqueens: string, [field: string]: unknown }} order */
  #call(order) {
    const call = { ...pending(), order: { ...order, id: ++this.#lastCall } };
    this.#calls.set(this.#lastCall, call);
    this.#send(call.order);
    this.#load();
    return call.promise;
  }

  /** @param {object} order */
  #send(order) {
    if (this.#origin) this.#frame?.contentWindow?.postMessage(order, this.#origin);
  }

  #sendLook() {
    this.#placeholder.showStill();
    this.#send({ nqueens: "look", link: linkOf(this, ""), ...lookOf(this) });
  }

  /** @param {MessageEvent} message */
  #receive({ source, origin, data }) {
    const frame = this.#frame;
    // Inside a sandbox, the frame has no origin.
    if (!frame || !source || source !== frame.contentWindow || ![page.origin, "null"].includes(origin)) return;
    const kind = data?.nqueens;
    if (kind === "loading") {
      frame.dataset.ours = "true";
    } else if (kind === "progress" && data.fraction >= 0) {
      for (const bar of bars) bar.value = Math.min(data.fraction, 1);
    } else if (kind === "failed") {
      this.#fail();
    } else if (kind === "started") {
      this.#origin = origin === "null" ? "*" : origin;
      if (origin !== "null") lenders.add(this);
      this.#started.resolve();
      this.#sendLook();
      for (const call of this.#calls.values()) this.#send(call.order);
    } else if (kind === "size" && data.height > 0 && data.height < 1e5) {
      frame.style.height = `${Math.ceil(data.height) + release.borders}px`;
    } else if (kind === "drawn" && Number.isInteger(data.state?.step) && typeof data.link === "string") {
      this.#show(frame, data);
    }
  }

  /** @param {HTMLIFrameElement} frame */
  #goLive(frame) {
    const hadFocus = this.shadowRoot?.activeElement;
    frame.inert = false;
    for (const press of this.#presses.splice(0)) this.#send(press);
    this.#placeholder.showState("live");
    if (hadFocus) frame.focus({ preventScroll: true });
  }

  /**
   * @param {HTMLIFrameElement} frame
   * @param {{ state: any, link: string, answered?: number, events?: { name: string, detail: unknown, call?: number }[] }} report
   */
  #show(frame, { state, link, answered = -1, events }) {
    // Until a long jump has ended, only the still has the right position.
    if (frame.inert && (answered >= 0 || !this.#placeholder.hasStill())) this.#goLive(frame);
    this.#state = state;
    if (answered >= 0) this.#ready.resolve(state);
    for (const [id, call] of this.#calls) {
      // A run is answered by its result, and any other call by being drawn.
      const result = events?.find?.((event) => event?.call === id);
      if ((call.order.nqueens === "run" ? result : id <= answered) && this.#calls.delete(id))
        call.resolve(result?.detail ?? state);
    }
    if (!this.#calls.size) this.#place = link;
    for (const event of Array.isArray(events) ? events : []) {
      if (eventNames.includes(event?.name))
        this.dispatchEvent(new CustomEvent(event.name, { detail: event.detail, bubbles: true }));
    }
  }
}

if (!customElements.get("n-queens")) customElements.define("n-queens", NQueens);
