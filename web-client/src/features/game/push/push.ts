import { computed, signal } from "@preact/signals";
import type { Channel } from "../../../net/connection.ts";
import type { Refusal } from "../../../net/protocol.ts";

/** Why notifications cannot be switched on. */
export type Obstacle = "insecure" | "not-installed" | "unsupported" | "blocked" | "server";

/** The browser's part in Web Push. */
export interface PushBrowser {
  manager: Promise<Pick<PushManager, "subscribe" | "getSubscription"> | undefined>;
  obstacle(): Obstacle | undefined;
  isPermitted(): boolean;
  /** The player's answer to the offer, if any. Every tab shares it. */
  readChoice(): boolean | undefined;
  writeChoice(wanted: boolean | undefined): void;
}

const bytesOf = (base64url: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64url.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));

const hasKey = ({ options }: PushSubscription, key: string): boolean =>
  new Uint8Array(options.applicationServerKey ?? []).join() === bytesOf(key).join();

/** Keeps the browser's subscription, and the server's copy of it, as the player wants them. */
export class Push {
  /** Undefined until the browser has been asked. */
  readonly on = signal<boolean | undefined>(undefined);
  readonly obstacle = signal<Obstacle | undefined>(undefined);
  private readonly declined = signal(false);
  /** Notifications could be on, and the player has not said no. */
  readonly offered = computed(
    () => this.on.value === false && !this.obstacle.value && !this.declined.value,
  );

  private key: string | undefined;
  /** Changes go one at a time, so that the last one stands. */
  private changes: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly channel: Channel,
    private readonly browser: PushBrowser,
  ) {
    channel.listen((message) => {
      if (message.type === "welcome") {
        this.key = message.pushKey;
        this.change(() => this.renew());
      } else if (message.type === "forgotten") {
        browser.writeChoice(undefined);
        this.change(async () => (await this.subscription())?.unsubscribe());
      }
    });
  }

  /**
   * Call it straight from a tap: Safari and Firefox ask for permission at no other time.
   * Resolves to what went wrong, if anything.
   */
  async turnOn(): Promise<Refusal | "failed" | undefined> {
    this.on.value = true;
    const failure = await this.subscribe().catch(() => "failed" as const);
    if (!failure) this.browser.writeChoice(true);
    this.show(!failure);
    return failure;
  }

  turnOff(): void {
    this.browser.writeChoice(false);
    this.show(false);
    this.change(() => this.unsubscribe());
  }

  private change(work: () => Promise<unknown>): void {
    this.changes = this.changes.then(work).catch(() => this.show(false));
  }

  private show(on: boolean): void {
    this.obstacle.value = this.key ? this.browser.obstacle() : "server";
    this.declined.value = this.browser.readChoice() === false;
    this.on.value = on;
  }

  private async subscription(): Promise<PushSubscription | null | undefined> {
    return (await this.browser.manager)?.getSubscription();
  }

  private async renew(): Promise<void> {
    const held = await this.subscription();
    const wanted = this.browser.readChoice() ?? Boolean(held);
    if (held && (!wanted || (this.key && !hasKey(held, this.key)))) await this.unsubscribe();
    if (!wanted || !this.key || !this.browser.isPermitted()) return this.show(false);
    // After any other refusal the server still has what it had.
    this.show((await this.subscribe())?.code !== "not-allowed");
  }

  private async subscribe(): Promise<Refusal | undefined> {
    const manager = await this.browser.manager;
    if (!manager || !this.key) throw new Error("There is nothing to subscribe with.");
    const applicationServerKey = bytesOf(this.key);
    const made = await manager.subscribe({ userVisibleOnly: true, applicationServerKey });
    const { p256dh = "", auth = "" } = made.toJSON().keys ?? {};
    const { endpoint } = made;
    const answer = await this.channel.ask({ type: "subscribe", endpoint, keys: { p256dh, auth } });
    if (answer.type !== "error") return undefined;
    if (answer.code === "not-allowed") await made.unsubscribe();
    return answer;
  }

  /** If the server does not hear of it, the push service tells it at the next notification. */
  private async unsubscribe(): Promise<void> {
    const held = await this.subscription();
    if (!held) return;
    this.channel.tell({ type: "unsubscribe", endpoint: held.endpoint });
    await held.unsubscribe();
  }
}
