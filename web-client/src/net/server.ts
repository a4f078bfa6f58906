import { href, root } from "../platform/address.ts";
import { browserStorage, type JsonStorage, tabStorage } from "../platform/storage.ts";
import { Connection, type TokenStore } from "./connection.ts";
import { CookieBackedToken, type Post } from "./cookie.ts";

const tokenIn = (storage: JsonStorage): TokenStore => ({
  read: () => storage.read<string>("token"),
  write: (token) => storage.write("token", token),
});

// The server needs the Origin header, which some browsers blank under a stricter referrer policy.
const postToCookie: Post = (query, body) =>
  fetch(href(`api/token${query}`), { method: "POST", body, referrerPolicy: "strict-origin" });

function connect(token: TokenStore): Connection {
  const connection = new Connection(() => new WebSocket(`ws${root.href.slice(4)}ws`), token);
  const wake = (): void => connection.wake();
  addEventListener("online", wake);
  addEventListener("offline", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  // An open socket would keep the page out of the back-forward cache, and its player present.
  addEventListener("pagehide", () => connection.sleep());
  addEventListener("pageshow", (event) => event.persisted && wake());
  return connection;
}

/** This browser's player. */
export const server = connect(new CookieBackedToken(tokenIn(browserStorage), postToCookie));

let double: Connection | undefined;

/** A second player who lives in this tab alone. */
export function secondPlayer(): Connection {
  double ??= connect(tokenIn(tabStorage));
  return double;
}
