/** play::Socket::State */
const State = { connecting: 0, open: 1, closed: 2, failed: 3, noServer: 4 };

/**
 * Only the site's owner can mend a slip in the file, so its cause goes to the console.
 * @param {string} text
 */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    console.warn(`server.json: ${error}`);
    throw error;
  }
}

/**
 * The server that a site's server.json names. It is asked for on every try: browsers slow down a page whose WebSockets
 * keep failing, and this way none is opened until the network is back.
 * @param {string} site
 * @param {AbortSignal} signal
 */
async function serverOf(site, signal) {
  const file = new URL("server.json", site);
  const response = await fetch(file, { cache: "no-store", signal });
  if (response.status >= 500) throw new Error(`server.json: ${response.status}`);
  const text = response.ok ? await response.text() : "";
  // Some hosts give their home page for a file that they do not have.
  const server = text.includes('"server"') ? parse(text)?.server : null;
  signal.throwIfAborted();
  return typeof server === "string" && server ? new URL(server.replace(/\/?$/, "/"), file) : null;
}

/** One WebSocket, whose messages wait until the program takes them. */
export class Line {
  state = State.connecting;
  /** @type {string[]} */
  messages = [];
  /** @type {WebSocket | undefined} */
  #socket;
  #abort = new AbortController();
  #onNews;

  /**
   * @param {string} site
   * @param {string} path
   * @param {() => void} onNews
   */
  constructor(site, path, onNews) {
    this.#onNews = onNews;
    this.#open(site, path).catch(() => this.#enter(State.failed));
  }

  /** @param {string} text */
  send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  close() {
    this.#abort.abort();
    this.#socket?.close();
  }

  /**
   * @param {string} site
   * @param {string} path
   */
  async #open(site, path) {
    const server = await serverOf(site, this.#abort.signal);
    if (!server) return this.#enter(State.noServer);
    this.#socket = new WebSocket(new URL(path, server).href.replace(/^http/, "ws"));
    this.#socket.onopen = () => this.#enter(State.open);
    this.#socket.onclose = () => this.#enter(this.state === State.open ? State.closed : State.failed);
    this.#socket.onmessage = ({ data }) => {
      this.messages.push(String(data));
      this.#onNews();
    };
  }

  /** @param {number} state */
  #enter(state) {
    this.state = state;
    this.#onNews();
  }
}
