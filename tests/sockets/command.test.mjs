import assert from "node:assert/strict";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "../support/client.mjs";
import { program, refusal, run, scratchFolder, serverFor } from "../support/server.mjs";
import { until } from "../support/until.mjs";

const serve = (...args) => ["serve", "--port", "0", "--data", scratchFolder(), ...args];

test("--help and --version print to standard output", async () => {
  assert.match((await run(["--version"])).stdout, /^crownhead \d+\.\d+\.\d+\n$/);
  assert.match((await run(["--help"])).stdout, /serve.*backup.*health/s);
  const { code, stdout } = await run(["serve", "--help"]);
  assert.equal(code, 0);
  assert.match(stdout, /--port PORT .*\(8080\)/);
});

test("a mistaken command is refused in one line", async () => {
  assert.match(await refusal([]), /serve, backup, copy, delete or health/);
  assert.match(await refusal(["dance"]), /dance/);
  assert.match(await refusal(serve("--prot", "80")), /--prot/);
  assert.match(await refusal(["backup", "--data", scratchFolder()]), /--to/);
});

test("a wrong value is refused with its flag, what is wanted, and the value", async () => {
  for (const [flag, value] of [
    ["--port", "65536"],
    ["--port", "80a"],
    ["--grace-seconds", "0"],
    ["--max-rooms", "-1"],
    ["--public-url", "example.org"],
    ["--trusted-proxies", "10.0.0.0/8,caddy"],
    ["--log-level", "loud"],
    ["--data", ""],
  ]) {
    assert.match(await refusal(serve(flag, value)), new RegExp(`${flag} needs .+, not '${value}'`));
  }
  assert.match(await refusal(serve("--log-format", "a\nb")), /'a\\x0ab'/);
});

test("a ~ that no shell expanded is refused, unless a folder has that name", async (t) => {
  const cwd = scratchFolder();
  const backup = ["backup", "--data", (await serverFor(t)).data, "--to", "~/games"];
  const flags = ["--data", "--backup-to", "--site", "--about"];
  for (const args of [backup, ...flags.map((flag) => serve(flag, "~/games"))]) {
    assert.match(await refusal(args, { cwd }), /home folder written out, not '~\/games'/);
  }
  assert.deepEqual(readdirSync(cwd), []);
  assert.equal((await run([...backup.slice(0, -1), "~copy"], { cwd })).code, 0);
  mkdirSync(join(cwd, "~"));
  assert.equal((await run(backup, { cwd })).code, 0);
  assert(existsSync(join(cwd, "~/games/crownhead.db")));
});

test("every flag is an environment variable too, which is blamed for its own mistakes", async () => {
  const help = (await run(["serve", "--help"])).stdout;
  const takesAnyText = /^(host|data|postgres|redis|site|site-name|backup-to|metrics-host)$/;
  const flags = [...help.matchAll(/^ {2}--([a-z-]+)/gm)].map(([, name]) => name);
  assert(flags.length > 20);
  for (const name of flags.filter((flag) => !takesAnyText.test(flag))) {
    const variable = `CROWNHEAD_${name.toUpperCase().replaceAll("-", "_")}`;
    const env = { CROWNHEAD_PORT: "0", CROWNHEAD_DATA: scratchFolder(), [variable]: "?" };
    assert.match(await refusal(["serve"], { env }), new RegExp(`${variable} needs`));
  }
});

test("a flag wins over its variable, and an empty variable is no setting", async (t) => {
  const env = {
    CROWNHEAD_PORT: "nonsense",
    CROWNHEAD_PUBLIC_URL: "",
    CROWNHEAD_NO_RATE_LIMITS: "false",
    CROWNHEAD_MAX_GAMES_PER_PLAYER: "1",
  };
  const player = await Client.hello(await serverFor(t, { env }));
  await player.create("friend");
  assert.equal((await player.ask({ type: "create", mode: "friend" })).code, "not-allowed");
});

test("a taken port is named", async (t) => {
  const { port } = await serverFor(t);
  for (const flag of ["--port", "--metrics-port"]) {
    assert.match(
      await refusal(serve(flag, `${port}`)),
      new RegExp(`port ${port}: Address already in use`),
    );
  }
});

test("the data folder is created, unless a file is in its way", async (t) => {
  const data = join(scratchFolder(), "new/games");
  await serverFor(t, { data });
  const file = join(data, "crownhead.db");
  assert(existsSync(file));
  assert.match(
    await refusal(serve("--data", file)),
    /cannot create the data folder .*crownhead\.db/,
  );
});

test("the folders that the server creates are private, and a host's own are left alone", async (t) => {
  const [data, backups, own] = ["data", "backups", "own"].map((name) =>
    join(scratchFolder(), name),
  );
  mkdirSync(own);
  chmodSync(own, 0o750);
  await serverFor(t, { data: own });
  await serverFor(t, { data, args: ["--backup-to", backups] });
  await until(() => existsSync(backups) && readdirSync(backups).length > 0);
  const modes = [data, backups, own].map((folder) => statSync(folder).mode & 0o777);
  assert.deepEqual(modes, [0o700, 0o700, 0o750]);
});

test("a data folder that cannot be written to is refused with the fix", async () => {
  const data = join(scratchFolder(), "games");
  mkdirSync(data, 0o555);
  if (process.getuid() !== 0) {
    assert.match(await refusal(serve("--data", data)), /run: chmod -R u\+rwX '.*games'/);
    return;
  }
  // Root may write anywhere, so a copy of the program runs as nobody, as it does in a container.
  const copy = join(data, "../crownhead");
  copyFileSync(program, copy);
  chmodSync(join(data, ".."), 0o755);
  const line = await refusal(serve("--data", data), { command: copy, uid: 65534, gid: 65534 });
  assert.match(line, /belongs to user 0 .* run: chown -R 65534:65534 '.*games'/);
});

test("--site serves a folder in place of the built-in page", async (t) => {
  const site = scratchFolder();
  assert.match(await refusal(serve("--site", site)), /lacks pages\/index\.html/);
  mkdirSync(join(site, "pages"));
  writeFileSync(join(site, "pages/index.html"), "Welcome to {{site}}");
  writeFileSync(join(site, "build-id"), "mine");
  const server = await serverFor(t, { args: ["--site", site] });
  assert.equal(await (await fetch(server.url)).text(), `Welcome to ${server.url}/`);
  const client = await Client.connect(server);
  assert.equal((await client.must({ type: "hello", protocol: 1 })).build, "mine");
});

test("health succeeds while the server is well, and says why when it is not", async (t) => {
  const server = await serverFor(t);
  const env = { CROWNHEAD_PORT: `${server.port}` };
  assert.equal((await run(["health"], { env })).code, 0);
  // Suspended, it keeps its port and answers nothing.
  process.kill(server.pid, "SIGSTOP");
  assert.match(await refusal(["health"], { env }), /does not answer/);
});
