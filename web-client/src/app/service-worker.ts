/**
 * Answers a visit that cannot reach the server with a kind page, and shows notifications. It
 * caches nothing, so it can never hold an old release.
 */
import * as language from "#words/language";
import * as site from "#words/site";
import { noticeOf } from "./notification.ts";
import { retryPage } from "./retry-page.ts";

// The worker's types cannot be loaded beside the DOM's, so these name the little that it uses.
interface Events {
  install: { addRoutes?(rules: object[]): Promise<void> };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  push: { data: { text(): string } | null };
  notificationclick: { notification: Notification };
}
interface Tab {
  url: string;
  focus(): Promise<unknown>;
}
declare const self: {
  skipWaiting(): void;
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { includeUncontrolled: true }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

/** The server puts the site's name in its place. */
const siteName = "{{name}}";

self.addEventListener("install", (event) => {
  self.skipWaiting();
  // Otherwise each script and picture waits for the worker to start, and keeps an old one running.
  const modes = ["cors", "no-cors", "same-origin"];
  event.addRoutes?.(
    modes.map((requestMode) => ({ condition: { requestMode }, source: "network" })),
  );
});

const reloadWhenBack = `<script>setInterval(async () => {
  const answer = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => {});
  if (answer?.status < 500) location.reload();
}, 3000)</script>`;

const unavailable = (text: string): Response =>
  new Response(retryPage(siteName, text) + reloadWhenBack, {
    status: 503,
    headers: { "Content-Type": "text/html; charset=utf-8" },
  });

async function visit(request: Request): Promise<Response> {
  const answer = await fetch(request).catch(() => undefined);
  if (!answer) return unavailable(site.offlineText);
  // A server with no room for a connection refuses it unread, and so in English.
  if (answer.headers.has("Retry-After")) return unavailable(site.busyText);
  // Some browsers ask for a private site's password only if no worker stands in between.
  const stepsAside = answer.status === 401 && (await self.registration.unregister());
  return stepsAside ? Response.redirect(request.url) : answer;
}

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(visit(event.request));
});

async function show(plaintext: string): Promise<void> {
  const { registration } = self;
  const { title, body, tag, address } = noticeOf(plaintext, siteName);
  // Safari piles up notifications of one tag. Closing the last also makes the new one sound.
  for (const last of await registration.getNotifications({ tag }).catch(() => [])) last.close();
  const [data, icon] = [address, "icon-192.png"].map((path) => registration.scope + path);
  await registration.showNotification(title, { body, tag, data, icon, lang: language.tag });
}

async function open(url: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.find((tab) => tab.url === url)?.focus() ?? self.clients.openWindow(url);
}

self.addEventListener("push", (event) => event.waitUntil(show(event.data?.text() ?? "")));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
