// The live connection. It comes back by itself after a sleep, a lost network or a restart.

/**
 * @typedef {{cell: string | null, letter: string | null, path: string[], points: number, places: string | null, advice: string}} Placement
 * @typedef {{refusal: string | null, placement: Placement | null}} Answer
 * @typedef {{type: "part", html: string} | {type: "notice" | "end", text: string}
 *   | {type: "go", address: string, is_a_call: boolean} | {type: "reload"} | {type: "ring"} | {type: "rest"}} News
 * @typedef {News | {type: "answer"} & Answer | {type: "beat", patience_ms: number}
 *   | {type: "working"}} Push
 * @typedef {{address: () => string | undefined, hear: (news: News) => void, wentOnline: () => void,
 *   wentOffline: () => void, waits: (isWaiting: boolean) => void}} Page
 * @typedef {{text: string, canRepeat: boolean, settle: (answer: Answer | null) => void}} Question
 */

/** A connection that has slept can look open and be dead. This long a silence gives it away. */
const ANSWER_MS = 8000;
/** After a sleep it is suspected already, and has only this long to answer. */
const WAKING_MS = 1200;
/** A timer that is this late shows that the device has slept. */
const SLEEP_MS = 3000;
const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 5000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Question[]} */
  #unanswered = [];
  #hasEnded = false;
  #retryMs = FIRST_RETRY_MS;
  #patienceMs = ANSWER_MS;
  #timer = 0;
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    for (const event of ["pointerdown", "keydown"]) addEventListener(event, () => this.#connect(), true);
    for (const event of ["online", "pageshow", "visibilitychange"]) addEventListener(event, () => this.#wake(), true);
    let tickedAt = Date.now();
    setInterval(() => {
      if (Date.now() - tickedAt > SLEEP_MS) this.#wake();
      tickedAt = Date.now();
    }, FIRST_RETRY_MS);
    addEventListener("offline", () => this.#lose());
    addEventListener("pagehide", () => this.#hangUp());
    this.#connect();
  }

  /**
   * Returns the answer, or null if the connection was lost first.
   * @param {unknown} ask
   * @param {boolean} canRepeat whether it is safe to send again on the next connection
   * @returns {Promise<Answer | null>}
   */
  ask(ask, canRepeat = false) {
    return new Promise((settle) => {
      if (this.#hasEnded) return settle(null);
      const text = JSON.stringify(ask);
      this.#unanswered.push({ text, canRepeat, settle });
      if (this.#socket?.readyState !== WebSocket.OPEN) return this.#connect();
      this.#socket.send(text);
      if (this.#unanswered.length === 1) this.#expectNews();
    });
  }

  /** Finds out at once whether the page is still live. */
  #wake() {
    if (document.hidden) return;
    this.#retryMs = FIRST_RETRY_MS;
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.#connect();
    this.ask({ shown: true });
    this.#after(WAKING_MS, () => {
      this.#lose();
      this.#connect();
    });
  }

  #connect() {
    const address = this.#page.address();
    if (this.#socket || this.#hasEnded || !address) return;
    const socket = new WebSocket(location.origin.replace("http", "ws") + address + (document.hidden ? "&hidden=true" : ""));
    this.#socket = socket;
    this.#after(ANSWER_MS, () => this.#lose());
    socket.onopen = () => {
      socket.onclose = () => this.#lose();
      for (const { text } of this.#unanswered) socket.send(text);
    };
    socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
    socket.onclose = () => {
      this.#lose();
      this.#checkWelcome();
    };
  }

  /** A script cannot read why a connection was refused, but a page can tell of a ban. */
  async #checkWelcome() {
    const response = await fetch("/rules", { method: "HEAD" }).catch(() => null);
    if (response?.status === 403) this.#page.hear({ type: "reload" });
  }

  /** @param {Push} push */
  #receive(push) {
    if (push.type === "working") return this.#expectNews(true);
    if (push.type === "answer") {
      this.#unanswered.shift()?.settle(push);
    } else if (push.type === "beat") {
      this.#patienceMs = push.patience_ms;
      this.#retryMs = FIRST_RETRY_MS;
      this.#page.wentOnline();
    } else {
      this.#hasEnded = push.type === "end";
      this.#page.hear(push);
    }
    if (this.#hasEnded || push.type === "rest") this.#hangUp();
    else this.#expectNews();
  }

  #expectNews(isWaiting = this.#unanswered.length > 0) {
    this.#page.waits(isWaiting);
    this.#after(isWaiting ? ANSWER_MS : this.#patienceMs, () => this.#lose());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#page.waits(false);
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = null;
    }
    for (const question of this.#unanswered) if (!question.canRepeat) question.settle(null);
    this.#unanswered = this.#unanswered.filter((question) => question.canRepeat);
  }

  #lose() {
    this.#hangUp();
    if (this.#hasEnded) return;
    this.#page.wentOffline();
    // A hidden tab comes back too, since its player may be waiting in it to be called.
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.#connect());
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  /**
   * @param {number} ms
   * @param {() => unknown} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    // A longer delay than this would overflow, and fire at once.
    this.#timer = setTimeout(action, Math.min(ms, 2 ** 31 - 1));
  }
}
