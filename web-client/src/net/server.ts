import { root } from "../platform/address.ts";
import { browserStorage, type JsonStorage, tabStorage } from "../platform/storage.ts";
import { Connection } from "./connection.ts";

function connect(storage: JsonStorage): Connection {
  const connection = new Connection(() => new WebSocket(`ws${root.href.slice(4)}ws`), {
    read: () => storage.read<string>("token"),
    write: (token) => storage.write("token", token),
  });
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
export const server = connect(browserStorage);

let double: Connection | undefined;

/** A second player who lives in this tab alone. */
export function secondPlayer(): Connection {
  double ??= connect(tabStorage);
  return double;
}
