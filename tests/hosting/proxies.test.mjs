import assert from "node:assert/strict";
import { lookup } from "node:dns";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Client, friends } from "../support/client.mjs";
import { scratchFolder } from "../support/server.mjs";
import { until } from "../support/until.mjs";
import { arrangements, behind, serverKnownAs } from "./support/arrangements.mjs";
import { checkout } from "./support/checkout.mjs";
import { freePort } from "./support/commands.mjs";
import { startCaddy } from "./support/proxies.mjs";
import { loadPage, playWholeGame } from "./support/visit.mjs";

for (const arrangement of arrangements) {
  test(`${arrangement.heading} carries the page, an invitation and a whole game`, async (t) => {
    const site = await behind(t, arrangement, ["--no-rate-limits"]);
    await loadPage(site.url);
    await loadPage(`${site.url}/about`);
    assert.equal((await (await fetch(`${site.url}/about.json`)).json()).invitationDays, 30);
    const game = await playWholeGame(site, { origin: site.origin });
    const invitation = await loadPage(`${site.url}/g/${game}`);
    assert.ok(invitation.includes(`data-public-url="${site.url}/"`));
  });

  test(`${arrangement.heading} carries the page's cookie both ways`, async (t) => {
    const { url, origin } = await behind(t, arrangement);
    const post = (body, headers) =>
      fetch(`${url}/api/token`, { method: "POST", body, headers: { origin, ...headers } });
    const [cookie] = (await post("abc123")).headers.get("set-cookie").split(";");
    assert.equal(await (await post("", { cookie })).text(), "abc123");
  });

  test(`${arrangement.heading} passes on a PDN file of 2 MB`, async (t) => {
    const site = await behind(t, arrangement);
    const body = "1. 11-15 *".padEnd(2_000_000);
    assert.equal((await fetch(`${site.url}/api/pdn`, { method: "POST", body })).status, 200);
  });

  test(`${arrangement.heading} leaves each visitor limits of their own`, async (t) => {
    const site = await behind(t, arrangement, ["--max-connections-per-address", "1"]);
    const first = { localAddress: "127.0.0.2" };
    await Client.hello(site, first);
    await assert.rejects(Client.hello(site, first), /429/);
    const disguised = { ...first, headers: { "X-Forwarded-For": "192.0.2.1" } };
    await assert.rejects(Client.hello(site, disguised), /429/);
    await Client.hello(site, { localAddress: "127.0.0.3" });
  });
}

test("the compose file's Caddyfile carries a whole game over HTTPS", async (t) => {
  const port = await freePort();
  const url = `https://localhost:${port}`;
  const server = await serverKnownAs(t, url, ["--no-rate-limits"]);
  const folder = scratchFolder();
  const env = { DOMAIN: `localhost:${port}`, UPSTREAM: `127.0.0.1:${server.port}` };
  const caddyfile = readFileSync(`${checkout}/docker/Caddyfile`, "utf8");
  t.after(await startCaddy(port, caddyfile, { folder, env }));

  // For localhost, Caddy is its own authority, and signs a certificate soon after it listens.
  const ca = readFileSync(`${folder}/.local/share/caddy/pki/authorities/local/root.crt`);
  // A bare root has no /etc/hosts in which to find the name.
  const loopback = (_name, how, found) => lookup("127.0.0.1", how, found);
  const options = { ca, origin: url, lookup: loopback };
  await until(() => Client.connect({ url }, options).catch(() => false));
  await playWholeGame({ url }, options);
});

describe("an idle game outlives nginx's default timeout of a minute", { concurrency: true }, () => {
  const skip = !process.env.CROWNHEAD_SLOW && "waits 75 s";
  for (const arrangement of arrangements) {
    test(arrangement.heading, { skip }, async (t) => {
      const { host, guest, state } = await friends(await behind(t, arrangement));
      await pause(75_000);
      await host.move(state);
      assert.equal((await guest.state(({ step }) => step === 1)).turn, 2);
    });
  }
});
