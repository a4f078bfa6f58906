import { signal } from "@preact/signals";
import type { AnswerTo, Message, Refusal, Request } from "./protocol.ts";

export type Socket = Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">;

/** Where a connection keeps its player's token. */
export interface TokenStore {
  read(): string | undefined;
  write(token: string | undefined): void;
  /** Looks elsewhere for a token that `read` lacks. It rejects if it cannot tell for now. */
  recover?(): Promise<void>;
}

interface Asked {
  text: string;
  sent: boolean;
  answer(message: Message | Refusal): void;
}

const noAnswer: Refusal = { type: "error", code: "offline", message: "" };
const tooLong: Refusal = { type: "error", code: "too-long", message: "" };
/** The server closes the connection of a message that is any longer. */
const longestRequest = 8192;
const quietMs = 15_000;
const answerMs = 8_000;
const wakeAnswerMs = 3_000;

/** Doubles up to ten seconds, with jitter, so that a restarted server is not met by a stampede. */
export function retryDelay(failures: number, random: number): number {
  return Math.min(10_000, 400 * 2 ** failures) * (0.5 + random / 2);
}

/** A WebSocket to the server that says hello, notices silence and reconnects by itself. */
export class Connection {
  /** `lost` is anything from a failed attempt or a drop to the next welcome. */
  readonly status = signal<"starting" | "online" | "lost">("starting");

  private socket: Socket | undefined;
  private offered: string | undefined;
  private failures = 0;
  private nextId = 1;
  private awaitingSign = false;
  /** Only one thing is ever due: a retry, a ping, or giving up on a silent socket. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly asked = new Map<number, Asked>();
  private readonly listeners = new Set<(message: Message) => void>();

  constructor(
    private readonly openSocket: () => Socket,
    private readonly token: TokenStore,
  ) {
    this.connect();
  }

  /** Hears every message, answers included. Returns the function that stops listening. */
  listen(listener: (message: Message) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Sends at most once, waiting a little for a connection. It never rejects. */
  ask<R extends Request>(request: R): Promise<AnswerTo<R>> {
    const id = this.nextId++;
    const text = JSON.stringify({ ...request, id });
    if (text.length > longestRequest) return Promise.resolve(tooLong);
    return new Promise((resolve) => {
      const expiry = setTimeout(() => asked.sent || asked.answer(noAnswer), answerMs);
      const asked: Asked = {
        text,
        sent: false,
        answer: (message) => {
          clearTimeout(expiry);
          this.asked.delete(id);
          resolve(message as AnswerTo<R>);
        },
      };
      this.asked.set(id, asked);
      if (this.status.peek() === "online") this.transmit(asked);
    });
  }

  /** For a request that has no answer and means nothing to a later connection. */
  tell(request: Request): void {
    if (this.status.peek() === "online") this.socket?.send(JSON.stringify(request));
  }

  /** The network or the tab is back: reconnects now, or checks that the socket survived. */
  wake(): void {
    if (this.status.peek() === "online") this.ping(wakeAnswerMs);
    else if (this.status.peek() === "lost") this.connect();
  }

  /** Closes until the next `wake`. */
  sleep(): void {
    this.hangUp();
    this.status.value = "lost";
  }

  private connect(): void {
    this.hangUp();
    const socket = this.openSocket();
    this.socket = socket;
    const hello = (): void => {
      if (socket !== this.socket) return;
      this.offered = this.token.read();
      socket.send(JSON.stringify({ type: "hello", protocol: 1, token: this.offered }));
    };
    // This runs while the socket opens. If it fails, a hello would make a newcomer of the player.
    const recovery = this.token.read() ? undefined : this.token.recover?.();
    recovery?.catch(() => socket === this.socket && this.retry());
    socket.onopen = recovery ? () => recovery.then(hello, () => undefined) : hello;
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.after(answerMs, () => this.retry());
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = undefined;
    }
    for (const asked of this.asked.values()) if (asked.sent) asked.answer(noAnswer);
  }

  private retry(): void {
    this.sleep();
    this.after(retryDelay(this.failures++, Math.random()), () => this.connect());
  }

  private receive(message: Message): void {
    const greeting = this.status.peek() !== "online";
    // A refused hello; or another tab stored a token meanwhile, and one browser is one player.
    if (greeting && (message.type !== "welcome" || this.token.read() !== this.offered)) {
      this.retry();
      return;
    }
    this.awaitingSign = false;
    this.after(quietMs, () => this.ping(answerMs));
    if (message.type === "welcome") this.greet(message.token);
    for (const listener of [...this.listeners]) listener(message);
    if (typeof message.id === "number") this.asked.get(message.id)?.answer(message);
    if (message.type === "forgotten") {
      if (this.token.read() === this.offered) this.token.write(undefined);
      this.status.value = "starting";
      this.connect();
    }
  }

  private greet(token: string): void {
    this.offered = token;
    this.token.write(token);
    this.failures = 0;
    for (const asked of this.asked.values()) this.transmit(asked);
    this.status.value = "online";
  }

  private transmit(asked: Asked): void {
    asked.sent = true;
    this.socket?.send(asked.text);
    if (this.awaitingSign) return;
    // A slow answer, such as a hint's, is no sign of a dead connection if a ping gets through.
    this.awaitingSign = true;
    this.after(answerMs / 2, () => this.ping(answerMs / 2));
  }

  private ping(withinMs: number): void {
    this.tell({ type: "ping" });
    this.awaitingSign = true;
    this.after(withinMs, () => this.retry());
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}

/** What the rest of the page needs of a connection. */
export type Channel = Pick<Connection, "status" | "listen" | "ask" | "tell">;
