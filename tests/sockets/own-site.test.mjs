import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { refusal, scratchFolder, serverFor } from "../support/server.mjs";
import { tournamentOn } from "../support/tournament.mjs";

function fileOf(bytes) {
  const file = join(scratchFolder(), "about.txt");
  writeFileSync(file, bytes);
  return file;
}

const fetched = async (server, path) => (await fetch(server.url + path)).text();
const factsOf = async (server, path = "") =>
  JSON.parse(await fetched(server, `${path}/about.json`));
const refusalOf = (...args) =>
  refusal(["serve", "--port", "0", "--data", scratchFolder(), ...args]);

test("the site's name is in every page, the manifest, the service worker and PDN, as text", async (t) => {
  const name = `Zoë's <b>"club"</b> & {site} \\ {{base}}`;
  const server = await serverFor(t, { env: { CROWNHEAD_SITE_NAME: ` ${name} ` } });
  const decoded = (html) => html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  for (const path of ["/", "/about", "/g/abc", "/t/abc", "/guides", "/none"]) {
    const page = await fetched(server, path);
    assert.doesNotMatch(page, /Crownhead|\{\{name|<b>/, path);
    assert.equal(decoded(page.match(/og:site_name" content="([^"]*)"/)[1]), name);
  }
  const manifest = JSON.parse(await fetched(server, "/manifest.en.webmanifest"));
  assert.deepEqual([manifest.name, manifest.short_name], [name, name]);
  assert.doesNotMatch(await fetched(server, "/service-worker.en.js"), /Crownhead|\{\{name/);

  const { tournament, organiser, does } = await tournamentOn([server], ["Ann", "Bob"]);
  const [{ game }] = (await does(organiser, "start-round", { round: 1 })).games;
  for (const path of [`/g/${game}.pdn`, `/t/${tournament}.pdn`]) {
    assert.equal((await fetched(server, path)).match(/^\[Site (.*)]/m)[1], JSON.stringify(name));
  }
});

test("a name that is empty, long or more than a line is refused", async () => {
  for (const name of [" ", "x".repeat(61), "two\nlines", "a\u202eb"]) {
    assert.match(await refusalOf("--site-name", name), /--site-name needs one line of 1 to 60/);
  }
});

test("the host's words are read however the file was saved", async (t) => {
  const text = "Café “Zoë” <b>\n\nÜber uns";
  const windows = `${text.replaceAll("\n", "\r\n")}\r\n`;
  const utf16 = Buffer.from(`\ufeff${windows}`, "utf16le");
  const files = [
    [`\ufeff${windows}`],
    [utf16],
    ["", ""],
    [text],
    [Buffer.from(utf16).swap16()],
    [Buffer.from(windows.replace("“", "\x93").replace("”", "\x94"), "latin1")],
    ["é", "é"],
  ].slice(0, process.env.CROWNHEAD_SLOW ? undefined : 3);
  for (const [bytes, wanted = text] of files) {
    const server = await serverFor(t, { env: { CROWNHEAD_ABOUT: fileOf(bytes) } });
    assert.equal((await factsOf(server)).text, wanted);
  }
});

test("a file that is missing, huge or not text stops the start, with the cause", async () => {
  for (const [file, cause] of [
    [join(scratchFolder(), "typo.txt"), /No such file.*typo\.txt/],
    [scratchFolder(), /rather than a folder/],
    [fileOf("x".repeat(64 * 1024 + 1)), /at most 64 KB/],
    [fileOf("PK\x03\x04\0\0word/document.xml"), /plain text/],
    [fileOf("{\\rtf1 Our club}"), /plain text/],
  ]) {
    assert.match(await refusalOf("--about", file), cause);
  }
});

test("the account of what is kept follows the settings, under a sub-path too", async (t) => {
  const usual = { text: "", invitationDays: 30, idlePlayerDays: 30 };
  assert.deepEqual(await factsOf(await serverFor(t, { args: ["--backup-keep", "3"] })), usual);
  const env = {
    CROWNHEAD_PUBLIC_URL: "https://club.example/play",
    CROWNHEAD_KEEP_FINISHED_DAYS: "365",
    CROWNHEAD_KEEP_ABANDONED_DAYS: "14",
    CROWNHEAD_BACKUP_TO: scratchFolder(),
  };
  assert.deepEqual(await factsOf(await serverFor(t, { env }), "/play"), {
    ...usual,
    invitationDays: 14,
    finishedDays: 365,
    abandonedDays: 14,
    backups: 7,
  });
});
