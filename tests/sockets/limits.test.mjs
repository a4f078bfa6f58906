import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, friends } from "../support/client.mjs";
import { serverFor } from "../support/server.mjs";
import { sanitized, until } from "../support/until.mjs";
import { handshake, responseTo, Wire } from "../support/wire.mjs";

const newGame = { type: "create", mode: "friend" };
const forwarded = (address) => ({ headers: { "X-Forwarded-For": address } });
const many = (count, make) => Promise.all(Array.from({ length: count }, make));

test("a class of 40 behind one address all load the page and play at once", async (t) => {
  const server = await serverFor(t);
  // As a browser does, each pupil keeps six connections open from loading the page.
  await many(40 * 6, async () => {
    const wire = await Wire.connect(server);
    assert.equal((await wire.ask("GET / HTTP/1.1\r\nHost: school\r\n\r\n")).status, 200);
  });
  await many(20, async () => {
    const { host, guest, state } = await friends(server);
    await host.move(state);
    await guest.move(await guest.state(({ step }) => step === 1));
    for (const pupil of [host, guest]) {
      await pupil.move(await pupil.create("computer"));
      await pupil.move(await pupil.create("same-screen"));
      await pupil.must({ type: "queue" });
    }
  });
});

test("a class of 40 on a small server all play, ask for hints and review at once", async (t) => {
  // A sanitizer needs more address space than any such limit leaves.
  const wrapper = sanitized ? [] : ["prlimit", `--data=${256 << 20}`];
  const server = await serverFor(t, { wrapper });
  await many(40, async (_, number) => {
    const pupil = await Client.hello(server);
    const level = ["easy", "medium", "hard", "expert"][number % 4];
    const { game } = await pupil.move(await pupil.create("computer", { level }), number);
    const state = await pupil.state(({ step }) => step === 2);
    const file = await (await fetch(`${server.url}/g/${game}.pdn`)).text();
    const [read] = await Promise.all([
      fetch(`${server.url}/api/pdn`, { method: "POST", body: file }),
      pupil.must({ type: "hint", game }),
      pupil.must({ type: "review", game }).then((begun) => pupil.inbox.push(begun)),
      pupil.move(state, number),
    ]);
    assert.equal(read.status, 200);
    await pupil.state(({ step }) => step === 4);
    assert((await pupil.next(({ scores, code }) => scores || code)).scores);
  });
});

test("an address with its most connections is told so, until one of them closes", async (t) => {
  const server = await serverFor(t, { args: ["--max-connections-per-address", "2"] });
  const [first] = await many(2, () => Client.hello(server));
  const { status, headers } = await responseTo(server, handshake());
  assert.deepEqual([status, headers["retry-after"]], [429, "5"]);
  await server.logged(/127\.0\.0\.1.*--max-connections-per-address/);
  await first.close();
  await until(async () => (await responseTo(server, handshake())).status === 101);
});

test("a full server says so, and still serves its players and its metrics", async (t) => {
  const args = ["--max-connections", "2", "--no-rate-limits", "--metrics-port", "0"];
  const server = await serverFor(t, { args });
  const { host, state } = await friends(server);
  assert.equal((await responseTo(server, handshake())).status, 503);
  // Those that wait to be told are bounded too, and are not kept for long.
  await many(200, async () => (await Wire.connect(server)).closed);
  await host.move(state);
  assert.equal((await fetch(server.metricsUrl)).status, 200);
});

test("behind a trusted proxy each visitor has their own limits, and a /64 is one visitor", async (t) => {
  const limits = ["--max-connections-per-address", "2", "--max-new-games-per-address", "1"];
  const server = await serverFor(t, { args: [...limits, "--trusted-proxies", "127.0.0.1"] });
  const visit = (address) => Client.hello(server, forwarded(address));
  await (await visit("2001:db8::1")).must(newGame);
  assert.equal((await (await visit("2001:db8::2")).ask(newGame)).code, "rate-limited");
  await assert.rejects(visit("2001:db8::3"), /429/);
  await assert.rejects(visit("192.0.2.1, 2001:db8::4"), /429/);
  await (await visit("2001:db8:0:1::1")).must(newGame);
  await (await visit("192.0.2.1")).must(newGame);
});

test("a visitor who downloads games without pause is slowed, and their neighbour is not", async (t) => {
  const server = await serverFor(t, {
    args: ["--trusted-proxies", "127.0.0.1", "--max-requests-per-address", "5"],
  });
  const { game } = await (await Client.hello(server)).must(newGame);
  const download = async (address) => {
    const request = `GET /g/${game}.pdn HTTP/1.1\r\nHost: club\r\nX-Forwarded-For: ${address}\r\n\r\n`;
    return (await responseTo(server, request)).status;
  };
  await until(async () => (await many(100, () => download("192.0.2.1"))).includes(429));
  assert.equal(await download("192.0.2.2"), 200);
});

test("anyone else's X-Forwarded-For is ignored, and the log says how to trust it", async (t) => {
  const server = await serverFor(t, { args: ["--max-connections-per-address", "1"] });
  await Client.hello(server, forwarded("192.0.2.1"));
  await assert.rejects(Client.hello(server, forwarded("192.0.2.2")), /429/);
  await server.logged(/--trusted-proxies 127\.0\.0\.1/);
});

test("an operator can limit a player's games and a game's watchers", async (t) => {
  const server = await serverFor(t, {
    args: ["--max-games-per-player", "1", "--max-watchers", "1"],
  });
  const { game, host } = await friends(server);
  assert.equal((await host.ask(newGame)).code, "not-allowed");
  const [first, second] = await many(2, () => Client.hello(server));
  await first.open(game);
  assert.equal((await second.ask({ type: "open", game })).code, "unavailable");
});

test("--grace-seconds sets how long an absent player is waited for", async (t) => {
  const server = await serverFor(t, { args: ["--grace-seconds", "1"] });
  const { game, host, guest, state } = await friends(server, {
    clock: { seconds: 600, increment: 0 },
  });
  await host.move(state);
  await guest.move(await guest.state(({ step }) => step === 1));
  await host.move(await host.state(({ step }) => step === 2));
  await guest.close();
  assert((await host.state(({ claimInMs }) => claimInMs >= 0)).claimInMs <= 1000);
  const result = await until(async () => (await host.ask({ type: "claim", game })).result);
  assert.deepEqual(result, { winner: 1, reason: "abandoned" });
});

test("--no-rate-limits lifts the limits on rates and counts, but not on size", async (t) => {
  const limits = ["connections-per-address", "new-games-per-address", "games-per-player"];
  const args = ["--no-rate-limits", ...limits.flatMap((limit) => [`--max-${limit}`, "1"])];
  const server = await serverFor(t, { args });
  const [player] = await many(3, () => Client.hello(server));
  await many(100, () => player.must(newGame));
  player.socket.send(" ".repeat(9000));
  assert.equal(await player.closed, 1009);
});
