// A client at one loopback address, which counts what it is answered. It checks no schema and
// parses only what is wanted, so that it can ask faster than the server answers.
import { once } from "node:events";
import { Agent, request } from "node:http";
import WebSocket from "ws";

export class Visitor {
  /** How many answers of each kind have come: `ok`, or an error's code, or an HTTP status. */
  answers = {};
  #sockets = new Set();

  constructor(port, address) {
    this.port = port;
    this.address = address;
    this.agent = new Agent({ keepAlive: true, localAddress: address });
  }

  count(kind) {
    this.answers[kind] = (this.answers[kind] ?? 0) + 1;
  }

  /** A connection that has said hello, as the holder of `token` or as someone new. */
  async connect(token) {
    const socket = new WebSocket(`ws://127.0.0.1:${this.port}/ws`, { localAddress: this.address });
    this.#sockets.add(socket);
    const connection = new Connection(
      socket.on("error", () => {}),
      this,
    );
    await once(socket, "open");
    connection.token = (await connection.must({ type: "hello", protocol: 1, token })).token;
    return connection;
  }

  /** Gives the status, or 0 if the connection failed. With a `body` it is a POST. */
  http(path, body) {
    const options = { port: this.port, host: "127.0.0.1", path, agent: this.agent };
    return new Promise((resolve) => {
      request({ ...options, method: body ? "POST" : "GET" }, (response) => {
        this.count(response.statusCode === 200 ? "ok" : response.statusCode);
        response.resume().on("close", () => resolve(response.statusCode));
      })
        .on("error", () => resolve(0))
        .end(body);
    });
  }

  hangUp() {
    for (const socket of this.#sockets) socket.terminate();
    this.agent.destroy();
  }
}

class Connection {
  #waiting = new Map();
  #requests = 0;

  constructor(socket, visitor) {
    this.socket = socket;
    socket.on("message", (bytes) => {
      const id = Number(
        bytes
          .subarray(-24)
          .toString()
          .match(/"id":(\d+)}$/)?.[1],
      );
      if (!id) return this.onUnasked?.(JSON.parse(bytes));
      const refused = bytes
        .subarray(0, 64)
        .toString()
        .match(/^{"type":"error","code":"([\w-]+)/);
      visitor.count(refused?.[1] ?? "ok");
      this.#waiting.get(id)?.(bytes);
      this.#waiting.delete(id);
    });
    socket.on("close", () => {
      for (const resolve of this.#waiting.values()) resolve('{"type":"error","code":"closed"}');
    });
  }

  /** Gives the answer's bytes. */
  send(message) {
    if (this.socket.readyState !== WebSocket.OPEN) throw new Error("closed");
    const id = ++this.#requests;
    this.socket.send(JSON.stringify({ ...message, id }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  async must(message) {
    const answer = JSON.parse(await this.send(message));
    if (answer.type === "error") throw new Error(answer.code);
    return answer;
  }

  /** The next message that answers no request and that `wanted` accepts. */
  next(wanted) {
    return new Promise((resolve) => {
      this.onUnasked = (message) => wanted(message) && resolve(message);
    });
  }

  create(mode, settings) {
    return this.must({ type: "create", mode, ...settings });
  }
}

export const many = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
