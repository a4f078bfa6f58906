import { effect, signal } from "@preact/signals";
import { tabStorage } from "../platform/storage.ts";
import { server } from "./server.ts";

/** How many things are under way that a reload would lose, such as half a chain. */
const holds = signal(0);

/** Keeps the page from reloading until the returned function is called. */
export function holdUpgrade(): () => void {
  holds.value = holds.peek() + 1;
  // Whatever ends a hold may have more to do, as a search that is paired goes on to its game.
  return () =>
    queueMicrotask(() => {
      holds.value = holds.peek() - 1;
    });
}

/** Reloads once for each `cause`, so that a stale proxy cannot make the page loop. */
function reloadFor(cause: string): boolean {
  if (tabStorage.read("reloadedFor") === cause) return false;
  tabStorage.write("reloadedFor", cause);
  location.reload();
  return true;
}

const ownBuild = document.documentElement.dataset.build;
const serverBuild = signal(ownBuild);

export function followUpgrades(): void {
  server.listen((message) => {
    if (message.type === "welcome" && message.build) serverBuild.value = message.build;
  });
  effect(() => {
    const build = serverBuild.value;
    if (build && build !== ownBuild && holds.value === 0) reloadFor(build);
  });
}

/** Loads code on demand. If an upgrade has removed its file, the page reloads. */
export async function onDemand<T>(load: () => Promise<T>): Promise<T | undefined> {
  try {
    return await load();
  } catch {
    // With the server out of reach, a reload would only put the offline page in place of this one.
    if (navigator.onLine && server.status.peek() !== "lost") reloadFor(`missing from ${ownBuild}`);
    return undefined;
  }
}
