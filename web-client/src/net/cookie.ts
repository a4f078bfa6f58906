import type { TokenStore } from "./connection.ts";

/** Posts `body` to the cookie's address, with `query` after it. */
export type Post = (query: string, body: string) => Promise<Response>;

const isPassing = ({ status }: Response): boolean => status >= 500 || [408, 429].includes(status);

/** A token in script storage, with a copy in the server's cookie for when Safari has deleted that. */
export class CookieBackedToken implements TokenStore {
  /** What this page has left in the cookie. */
  private copied: string | undefined;
  private forgotten = false;
  /** Changes go one at a time, so that the last one stands. */
  private changes: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly stored: TokenStore,
    private readonly post: Post,
  ) {}

  read(): string | undefined {
    return this.stored.read();
  }

  write(token: string | undefined): void {
    this.stored.write(token);
    this.forgotten ||= !token;
    const copy = async (): Promise<void> => {
      if (token && token === this.copied) return;
      const { ok } = await this.post(token ? "" : "?forget", token ?? "");
      if (ok) this.copied = token;
    };
    // The next welcome tries again.
    this.changes = this.changes.then(copy).catch(() => undefined);
  }

  async recover(): Promise<void> {
    if (this.forgotten) return;
    const answer = await this.post("", "");
    const token = answer.status === 200 ? await answer.text() : "";
    // Anything but a token is the page of a portal or a proxy that stands in the way.
    if (isPassing(answer) || /[^\w-]/.test(token)) throw new Error("The cookie is out of reach.");
    if (token && !this.read()) this.stored.write(token);
  }
}
