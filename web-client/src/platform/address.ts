import { batch, signal } from "@preact/signals";

const { base = "./", publicUrl } = document.documentElement.dataset;

/** The site's root, which may be a sub-path. */
export const root = new URL(base, location.href);

/** The root as another device would reach it. */
export const publicRoot = publicUrl ? new URL(publicUrl.replace(/\/?$/, "/")) : root;

export const isLocalOnly = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(
  publicRoot.hostname,
);

const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

/** A reload carries on what the tab was doing. A tab that is restored or copied does not. */
export const wasReloaded = load?.type === "reload";

/** A link copied out of a sentence may bring its full stop, bracket or quotation mark along. */
function dropPunctuation(): void {
  const link = location.href.replace(/([^\w/]|%[\dA-F]{2})+$/i, "");
  if (link !== location.href) history.replaceState(history.state, "", link);
}

/** The server has acted on it, and a link that is copied from here should not carry it on. */
function dropLanguage(): void {
  const link = location.href.replace(
    /[?&](language|preview)=[\w-]*(?=#|$)|\b(language|preview)=[\w-]*&/,
    "",
  );
  if (link !== location.href) history.replaceState(history.state, "", link);
}

dropPunctuation();
dropLanguage();

/** Shows this screen in another language, which the server then remembers. */
export function reloadIn(tag: string): void {
  const link = `${location.pathname}${location.search ? `${location.search}&` : "?"}language=${tag}`;
  history.replaceState(history.state, "", link);
  location.reload();
}

const currentPath = (): string => location.pathname.slice(root.pathname.length);

/** The address below the root, such as `g/ID`. The home page's is empty. */
export const path = signal(currentPath());

/** What follows the path, from its question mark on. */
export const query = signal(location.search);

export const href = (to: string): string => root.pathname + to;

/** What a history entry remembers besides its address. It is never shared. */
export interface EntryState {
  /** It was reached from within the site, and not by following a link to it. */
  within?: boolean;
  /** In this game the tab is a second player, so that one person can try both seats. */
  double?: boolean | undefined;
  /** How far down its reader had come. */
  scrolled?: number;
  /** Its board is turned round. */
  flipped?: boolean;
}

// A link pasted into its own tab looks like a reload, so no page load counts as from within.
export const entryState = signal<EntryState>({ double: history.state?.entry?.double });

function readHistory(): void {
  dropPunctuation();
  batch(() => {
    path.value = currentPath();
    query.value = location.search;
    entryState.value = history.state?.entry ?? {};
  });
}

export function go(to: string, extra: EntryState = {}): void {
  const state = { ...history.state, entry: { within: true, ...extra } };
  history[to === path.peek() + location.search ? "replaceState" : "pushState"](state, "", href(to));
  readHistory();
  scrollTo(0, 0);
}

/** Adds to what the current entry remembers, for the next time that it is shown. */
export function updateEntry(extra: EntryState): void {
  history.replaceState({ ...history.state, entry: { ...history.state?.entry, ...extra } }, "");
}

export function followHistory(): void {
  addEventListener("popstate", readHistory);
  // The head's relative addresses would otherwise be read against each later path.
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel*=icon],[rel=manifest]")) {
    link.setAttribute("href", link.href);
  }
}
