import assert from "node:assert/strict";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { scratchFolder } from "../../support/server.mjs";
import { checkout, documented } from "../support/checkout.mjs";
import { output } from "../support/commands.mjs";

const [compose, ...plugin] = await output("docker", ["compose", "version"]).then(
  () => ["docker", "compose"],
  () => ["docker-compose"],
);

/** What Compose makes of the files, in a copy that has these lines as its .env. */
async function configuration(...lines) {
  const cwd = scratchFolder();
  for (const name of ["compose.yaml", "compose.cluster.yaml", "docker"]) {
    cpSync(`${checkout}/${name}`, `${cwd}/${name}`, { recursive: true });
  }
  if (lines.length > 0) writeFileSync(`${cwd}/.env`, lines.join("\n"));
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  return JSON.parse(await output(compose, [...plugin, "config", "--format", "json"], { cwd, env }));
}

const published = ({ ports = [] }) =>
  ports.map((port) => `${port.host_ip}:${port.published}:${port.target}`);

const withCaddy = documented("A public site with HTTPS")
  .match(/^COMPOSE_\w+=.+/gm)
  .join("\n");
const asCluster = ["COMPOSE_FILE=compose.cluster.yaml", "DOMAIN=a.example", "POSTGRES_PASSWORD=a"];

test("with no settings it serves this machine only, read-only, with games on a volume", async () => {
  const { crownhead } = (await configuration()).services;
  assert.ok(existsSync(`${crownhead.build.context}/${crownhead.build.dockerfile}`));
  assert.deepEqual(published(crownhead), ["127.0.0.1:8080:8080"]);
  assert.equal(crownhead.read_only, true);
  assert.deepEqual(
    crownhead.volumes.map(({ type, target }) => [type, target]),
    [
      ["volume", "/data"],
      ["volume", "/backups"],
      ["bind", "/about.txt"],
    ],
  );
});

test("settings in .env reach the server, and move the published port", async () => {
  const settings = ["CROWNHEAD_HOST=0.0.0.0", "CROWNHEAD_PORT=9000", "CROWNHEAD_LOG_LEVEL=debug"];
  const { crownhead } = (await configuration(...settings)).services;
  assert.deepEqual(published(crownhead), ["0.0.0.0:9000:9000"]);
  assert.deepEqual(crownhead.environment, {
    CROWNHEAD_HOST: "0.0.0.0",
    CROWNHEAD_PORT: "9000",
    CROWNHEAD_LOG_LEVEL: "debug",
    CROWNHEAD_ABOUT: "",
    CROWNHEAD_BACKUP_TO: "",
  });
});

test("the host's name, words and backups reach the server, and the first two every node", async () => {
  const settings = documented("With Docker").match(/^CROWNHEAD_\w+=.+/gm);
  const { crownhead } = (await configuration(...settings)).services;
  const { node3 } = (await configuration(...settings, ...asCluster)).services;
  const mounted = ({ environment, volumes }, variable) =>
    volumes.find(({ type, target }) => type === "bind" && target === environment[variable]).source;
  for (const server of [crownhead, node3]) {
    assert.equal(server.environment.CROWNHEAD_SITE_NAME, "Riverside Draughts");
    assert.match(mounted(server, "CROWNHEAD_ABOUT"), /crownhead-\w+\/about\.txt$/);
  }
  assert.match(mounted(crownhead, "CROWNHEAD_BACKUP_TO"), /crownhead-\w+\/backups$/);
});

test("the port can be published on localhost by name, or on one address", async () => {
  for (const [setting, address] of [
    ["CROWNHEAD_HOST=localhost", "127.0.0.1"],
    ["CROWNHEAD_HOST=127.0.0.1", "127.0.0.1"],
    ["CROWNHEAD_HOST=", "127.0.0.1"],
    ["PUBLISH_ADDRESS=192.0.2.1", "192.0.2.1"],
  ]) {
    const { crownhead } = (await configuration(setting)).services;
    assert.deepEqual(published(crownhead), [`${address}:8080:8080`], setting);
  }
  await assert.rejects(configuration("CROWNHEAD_HOST=pi.example"), /pi\.example.*compose\.ports/);
});

test("the HTTPS settings rely on no system's own separator, and may be saved with CRLF", async () => {
  assert.doesNotMatch(withCaddy, /[:;]/);
  const lines = [...withCaddy.split("\n"), "DOMAIN=checkers.example"].map((line) => `${line}\r`);
  const { caddy } = (await configuration(...lines, "")).services;
  assert.equal(caddy.environment.DOMAIN, "checkers.example");
});

test("with a domain, the server is reached only through Caddy, and believes it", async () => {
  const { services, networks } = await configuration(withCaddy, "DOMAIN=checkers.example");
  const { crownhead, caddy } = services;
  assert.deepEqual(published(crownhead), []);
  assert.equal(crownhead.environment.CROWNHEAD_PUBLIC_URL, "https://checkers.example/");
  const shared = Object.keys(crownhead.networks).filter((name) => name in caddy.networks);
  assert.deepEqual(shared, ["proxy"]);
  assert.equal(
    crownhead.environment.CROWNHEAD_TRUSTED_PROXIES,
    networks.proxy.ipam.config[0].subnet,
  );
  assert.ok(existsSync(caddy.volumes.find(({ type }) => type === "bind").source));
});

test("in every arrangement, each server has a way out for its notifications", async () => {
  for (const settings of [[], [withCaddy, "DOMAIN=a.example"], asCluster]) {
    const { services, networks } = await configuration(...settings);
    const { caddy, postgres, redis, ...servers } = services;
    for (const [name, server] of Object.entries(servers)) {
      const hasWayOut = Object.keys(server.networks).some((joined) => !networks[joined].internal);
      assert.ok(hasWayOut, name);
    }
  }
});

test("a cluster builds one image, which every node runs and none pulls", async () => {
  const { node1, node2, node3 } = (await configuration(...asCluster)).services;
  assert.ok(existsSync(`${node1.build.context}/${node1.build.dockerfile}`));
  for (const { build, image, pull_policy } of [node2, node3]) {
    assert.deepEqual([build, image, pull_policy], [undefined, node1.image, "never"]);
  }
});

test("HTTPS without a domain is refused with the setting to add", async () => {
  await assert.rejects(configuration(withCaddy), /set DOMAIN/);
});

test("a cluster has three equal nodes, which only Caddy reaches, on one database", async () => {
  const cluster = ["COMPOSE_FILE=compose.cluster.yaml", "DOMAIN=checkers.example"];
  await assert.rejects(configuration(...cluster), /set POSTGRES_PASSWORD/);
  const { services, networks } = await configuration(...cluster, "POSTGRES_PASSWORD=sesame");
  const { caddy, postgres, redis, ...nodes } = services;
  const addresses = Object.keys(nodes).map((name) => `${name}:8080`);
  assert.deepEqual([addresses.length, caddy.environment.NODES], [3, addresses.join(" ")]);
  assert.ok(existsSync(caddy.volumes.find(({ type }) => type === "bind").source));
  for (const service of [postgres, redis, ...Object.values(nodes)]) {
    assert.deepEqual(published(service), []);
    assert.ok("storage" in service.networks);
  }
  for (const { environment } of Object.values(nodes)) {
    assert.equal(environment.CROWNHEAD_POSTGRES, "postgres://crownhead:sesame@postgres/crownhead");
    assert.equal(environment.CROWNHEAD_TRUSTED_PROXIES, networks.nodes.ipam.config[0].subnet);
  }
  assert.equal(postgres.environment.POSTGRES_PASSWORD, "sesame");
  assert.equal(postgres.volumes[0].type, "volume");
});
