import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { launchChromium } from "../browser/support/chromium.mjs";
import { Player } from "../browser/support/player.mjs";
import { Client } from "../support/client.mjs";
import { program, run, scratchFolder } from "../support/server.mjs";
import { arrangements, behind, blocksUnder } from "./support/arrangements.mjs";
import { checkout } from "./support/checkout.mjs";
import { output } from "./support/commands.mjs";
import { startCaddy } from "./support/proxies.mjs";

const password = "open sesame";
const secret = randomBytes(16).toString("hex");
const basic = (text) => ({ Authorization: `Basic ${Buffer.from(text).toString("base64")}` });

// `caddy hash-password` would take seconds to make and to check. This is bcrypt's cheapest.
const hash = "$2a$04$abcdefghijklmnopqrstuu/LVz6MZlItEy42I2juLihZ66HnQx/cy";
const users = `${scratchFolder()}/club`;
writeFileSync(users, `club:${await output("openssl", ["passwd", "-6", password])}\n`);

const [inCaddy, above, inNginx] = blocksUnder("A private site").map((block) =>
  block
    .replaceAll("SECRET", secret)
    .replace("HASH", () => hash)
    .replace("/etc/nginx/club", users),
);

function withPassword(arrangement) {
  const lines = arrangement.startProxy === startCaddy ? inCaddy : inNginx;
  const configuration = arrangement.configuration.replace("{\n", () => `{\n${lines}`);
  return { ...arrangement, configuration, options: { above } };
}

const browser = await launchChromium();
after(() => browser.close());

for (const arrangement of arrangements.map(withPassword)) {
  test(`${arrangement.heading} keeps out whoever lacks the password or the cookie`, async (t) => {
    const site = await behind(t, arrangement);
    for (const headers of [{}, basic("club:guess"), { Cookie: "club=guess" }]) {
      for (const path of ["", "/", "/about.json", "/g/abc/", "/g/abc.pdn", "/icon.svg"]) {
        const answer = await fetch(site.url + path, { headers, redirect: "manual" });
        assert.equal(answer.headers.get("set-cookie"), null, path);
        if (path) assert.equal(answer.status, 401, path);
      }
      await assert.rejects(Client.connect(site, { headers }), /401/);
    }

    // Safari opens a WebSocket by the cookie alone.
    const page = await fetch(`${site.url}/`, { headers: basic(`club:${password}`) });
    const [Cookie] = page.headers.get("set-cookie").split(";");
    await Client.hello(site, { headers: { Cookie } });
  });

  if (!process.env.CROWNHEAD_SLOW && arrangement.heading !== "Caddy under a sub-path") continue;

  test(`${arrangement.heading} gives a member the manifest, the worker and a game`, async (t) => {
    const { url } = await behind(t, arrangement);
    const httpCredentials = { username: "club", password };
    const context = await browser.newContext({ httpCredentials, reducedMotion: "reduce" });
    t.after(() => context.close());
    const player = new Player(await context.newPage(), false);
    await player.page.goto(`${url}/`);
    await player.page.evaluate(() => navigator.serviceWorker.ready);
    const devtools = await context.newCDPSession(player.page);
    assert.equal(JSON.parse((await devtools.send("Page.getAppManifest")).data).name, "Crownhead");
    await player.page.reload();
    await player.play("11-15");
    await player.reads("Your turn");
  });

  test(`${arrangement.heading} lets in both bots by the password in their link`, async (t) => {
    const { url } = await behind(t, arrangement, ["--no-rate-limits"]);
    const link = url.replace("//", `//club:${encodeURIComponent(password)}@`);
    const bot = (name, ...args) =>
      run([`${checkout}/examples/${name}`, ...args, link, "english"], {
        command: process.execPath,
        timeout: 60_000,
      });
    const ends = await Promise.all([
      bot("bot.mjs"),
      bot("hub-bot.mjs", `'${program}-engine' hub --level 4`),
    ]);
    assert.deepEqual(
      ends.map(({ code }) => code),
      [0, 0],
      JSON.stringify(ends),
    );
  });
}
