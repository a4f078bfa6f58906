// A client of the protocol, for tests. Whatever the server sends it must fit the schema.
import { EventEmitter, once } from "node:events";
import WebSocket from "ws";
import { conform } from "./schema.mjs";
import { patience } from "./until.mjs";

export class Closed extends Error {}

export class Client {
  /** The messages that have come and that nothing has taken yet. */
  inbox = [];
  #changes = new EventEmitter().setMaxListeners(0);
  #requests = 0;

  /** Connects without saying hello. `options` are those of `ws`, and `path`. */
  static async connect(server, { path = "/ws", ...options } = {}) {
    const client = new Client(new WebSocket(server.url.replace("http", "ws") + path, options));
    await once(client.socket, "open");
    return client;
  }

  /** Connects and says hello, as the holder of `token` or as someone new. */
  static async hello(server, { token, ...options } = {}) {
    const client = await Client.connect(server, options);
    client.token = (await client.must({ type: "hello", protocol: 1, token })).token;
    return client;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on("message", (text) => {
      const message = JSON.parse(text);
      conform("message", message);
      this.inbox.push(message);
      this.#changes.emit("change");
    });
    // A close always follows, and says all that the tests ask.
    socket.on("error", () => {});
    /** The payload of the server's first ping. */
    this.pinged = new Promise((resolve) => socket.once("ping", resolve));
    /** The close code. */
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    socket.on("close", () => this.#changes.emit("change"));
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Takes the first message that `wanted` accepts, waiting for it if need be. */
  async next(wanted = () => true) {
    const timer = setTimeout(() => {
      const seen = JSON.stringify(this.inbox.slice(-3));
      this.#changes.emit("error", new Error(`Nothing matched ${wanted}. Last seen: ${seen}`));
    }, patience);
    try {
      for (;;) {
        const index = this.inbox.findIndex(wanted);
        if (index >= 0) return this.inbox.splice(index, 1)[0];
        if (this.socket.readyState === WebSocket.CLOSED) throw new Closed(`awaiting ${wanted}`);
        await once(this.#changes, "change");
      }
    } finally {
      clearTimeout(timer);
    }
  }

  /** The next state that `wanted` accepts. */
  state(wanted = () => true) {
    return this.next((message) => message.type === "state" && wanted(message));
  }

  /** The direct answer to a request, which may be an error. */
  ask(request) {
    const id = ++this.#requests;
    this.send({ ...request, id });
    return this.next((message) => message.id === id);
  }

  /** The direct answer to a request that must not be refused. */
  async must(request) {
    const answer = await this.ask(request);
    if (answer.type === "error") {
      throw new Error(`${JSON.stringify(request)} got ${answer.code}: ${answer.message}`);
    }
    return answer;
  }

  create(mode, settings = {}) {
    return this.must({ type: "create", mode, ...settings });
  }

  open(game) {
    return this.must({ type: "open", game });
  }

  /** Plays one of the moves that `state` offers. */
  move(state, choice = 0) {
    return this.must(moveIn(state, choice));
  }

  close() {
    this.socket.close();
    return this.closed;
  }
}

/** The request for one of the moves that `state` offers. Any whole number picks one. */
export function moveIn({ game, step, moves }, choice = 0) {
  return { type: "move", game, step, path: moves[choice % moves.length].path };
}

/** Two new players in a friend game that has just begun, with the state that each has. */
export async function friends(server, settings, options) {
  const host = await Client.hello(server, options);
  const guest = await Client.hello(server, options);
  const { game } = await host.create("friend", settings);
  const guestState = await guest.must({ type: "join", game });
  const state = await host.state(({ status }) => status === "playing");
  return { game, host, guest, state, guestState };
}

/** The same numbers for the same seed. */
export function randomFrom(seed) {
  let value = seed + 1;
  return () => {
    value = (value * 48271) % 2147483647;
    return value >>> 4;
  };
}

/** Plays random moves whenever it is this client's turn, and gives the state that ends the game. */
export async function playOut(client, start, random = randomFrom(1)) {
  let state = start;
  while (state.status !== "over") {
    const { game, rev } = state;
    state = state.moves?.length
      ? await client.move(state, random())
      : await client.state((next) => next.game === game && next.rev > rev);
  }
  return state;
}
