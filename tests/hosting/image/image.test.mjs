import assert from "node:assert/strict";
import { chmodSync, copyFileSync, existsSync, rmSync } from "node:fs";
import { after, test } from "node:test";
import { scratchFolder } from "../../support/server.mjs";
import { until } from "../../support/until.mjs";
import { checkout } from "../support/checkout.mjs";
import { freePort, output } from "../support/commands.mjs";
import { gameUnderWay, loadPage, playWholeGame } from "../support/visit.mjs";

const engine = await output("docker", ["info"]).then(
  () => import("./docker.mjs"),
  () => import("./buildah.mjs"),
);
const [authority, trusted] = [process.env.NODE_EXTRA_CA_CERTS, `${checkout}/docker/ca.crt`];
if (authority && !existsSync(trusted)) {
  copyFileSync(authority, trusted);
  process.on("exit", () => rmSync(trusted));
}
const { bytes, config } = await engine.build([`--file=${checkout}/docker/Dockerfile`, checkout]);
after(engine.clear);

/** A new container that has passed the image's own health check. */
async function healthyContainer(t) {
  const port = await freePort();
  const { exec, stop } = await engine.start(port);
  let stopped;
  const stopOnce = () => {
    stopped ??= stop();
    return stopped;
  };
  t.after(stopOnce);
  await until(() =>
    exec(config.Healthcheck.Test.slice(1)).then(
      () => true,
      () => false,
    ),
  );
  return { url: `http://127.0.0.1:${port}`, exec, stop: stopOnce };
}

test("the image is under 120 MB, does not run as root, and keeps /data on a volume", (t) => {
  t.diagnostic(`${(bytes / 1e6).toFixed(1)} MB`);
  assert.ok(bytes < 120e6);
  assert.equal(config.User, "65532:65532");
  assert.deepEqual(Object.keys(config.Volumes), ["/data"]);
});

test("it serves the page and a whole game, and holds the engine's program too", async (t) => {
  const container = await healthyContainer(t);
  await loadPage(`${container.url}/g/${await playWholeGame(container)}`);
  assert.equal((await container.exec(["crownhead-engine", "moves"])).split("\n").length, 7);
});

test("it holds the converters for a PDN file that is not in UTF-8", async (t) => {
  const { url } = await healthyContainer(t);
  const body = Buffer.from('[White "\xc8\xe2\xe0\xed\xee\xe2"] 11-15', "latin1");
  const answer = await fetch(`${url}/api/pdn`, { method: "POST", body });
  assert.equal((await answer.json()).games[0].white, "Иванов");
});

test("it stops cleanly, and a new container finds the game", async (t) => {
  const first = await healthyContainer(t);
  const game = await gameUnderWay(first);
  assert.equal(await first.stop(), 0);
  assert.equal(await game.host.closed, 1012);
  await game.resume(await healthyContainer(t));
});

test("a mounted folder with the wrong owner gets the command that fixes it", async () => {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  await assert.rejects(engine.runOn(folder), /chown -R 65532:65532/);
});
