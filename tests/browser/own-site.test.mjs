import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { run, scratchFolder, serverFor } from "../support/server.mjs";
import { phone, useStage } from "./support/stage.mjs";

const name = `<i>Zoë's</i> "{site}" \`\${1}\` & the Riverside Draughts Club`;
const words = "We meet on <b>Mondays</b>.\n\nAsk for {name} & co.";
const about = `${scratchFolder()}/about.txt`;
writeFileSync(about, words);
const stage = useStage(["--site-name", name, "--about", about, "--keep-finished-days", "90"]);

test("a long name is text in the header and the title, and takes no room from the board", async () => {
  const small = { ...phone, viewport: { width: 320, height: 568 } };
  const { page } = await stage.player(stage.server.url, small);
  await page.locator(".movable").first().waitFor();
  assert.equal(await page.locator(".brand").textContent(), name);
  assert.equal(await page.title(), `${name}: play checkers`);
  const height = () => page.locator(".masthead").evaluate((masthead) => masthead.offsetHeight);
  const withName = await height();
  await page.locator(".brand span").evaluate((span) => span.replaceChildren("Club"));
  assert.equal(withName, await height());
});

test("the About page has the host's words as text, and the server's real periods", async () => {
  const player = await stage.player();
  await player.follow("About this site");
  await player.sees("For 90 days after the last change.");
  await player.sees("The server makes no backups by itself.");
  assert.equal(await player.page.locator(".hosts-words").innerText(), words);
  assert.equal(await player.page.title(), `About this site · ${name}`);
});

test("the offline page has the name as text, and gives way to a proxy that wants a password", async (t) => {
  const server = await serverFor(t, { args: ["--site-name", name] });
  const { page } = await stage.player(server.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await server.stop();
  await page.reload();
  assert.equal(await page.locator("h1").textContent(), `${name} is out of reach`);

  const proxy = createServer((_, response) => response.writeHead(401).end("Password?"));
  t.after(() => proxy.close().closeAllConnections());
  await once(proxy.listen(server.port, "127.0.0.1"), "listening");
  const answer = await page.goto(`${server.url}/about`);
  assert.deepEqual([answer.status(), answer.fromServiceWorker()], [401, false]);
});

test("both players of a game that the host deletes see that it is gone", async () => {
  const players = await stage.friends();
  await run(["delete", players[0].page.url(), "--data", stage.server.data]);
  for (const player of players) await player.sees("There is no such game");
});
