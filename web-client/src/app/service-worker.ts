/**
 * Answers a visit that cannot reach the server with a kind page, and shows notifications. It
 * caches nothing, so it can never hold an old release.
 */
import * as language from "#words/language";
import * as site from "#words/site";
import { noticeOf } from "./notification.ts";

// The worker's types cannot be loaded beside the DOM's, so these name the little that it uses.
interface Events {
  install: unknown;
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

const offlineTitle = site
  .offlineTitle({ site: siteName })
  .replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const offlinePage = `<!doctype html><html lang="${language.tag}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><title>${offlineTitle}</title>
<style>
body{margin:0;min-height:100vh;display:grid;place-items:center;text-align:center;
font:1.1rem/1.5 system-ui,sans-serif;background:#f6f0e4;color:#2a211b}
main{max-width:22rem;padding:1.5rem;overflow-wrap:anywhere}h1{font:700 1.7rem/1.2 Georgia,serif}
a{display:inline-block;padding:.7rem 1.5rem;border-radius:.75rem;background:#b3261e;color:#fff;
font-weight:600;text-decoration:none}
@media(prefers-color-scheme:dark){body{background:#191512;color:#f3eadb}}
</style><main><svg width="72" viewBox="0 0 32 32" aria-hidden="true"><circle cx="16" cy="16" r="16"
fill="#b3261e"/><path d="M9 21.5 7.5 12l5 3.5L16 9l3.5 6.5 5-3.5L23 21.5z" fill="#ffe3a3"/></svg>
<h1>${offlineTitle}</h1><p>${site.offlineText}</p><a href="">${site.retry}</a></main>
<script>setInterval(async () => {
  const answer = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => {});
  if (answer?.status < 500) location.reload();
}, 3000)</script>`;

self.addEventListener("install", () => self.skipWaiting());

async function visit(request: Request): Promise<Response> {
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  const answer = await fetch(request).catch(
    () => new Response(offlinePage, { status: 503, headers }),
  );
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
