// Redraws the pictures that are made from the page: the icons, the link preview and the screenshot.
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { startServer } from "../support/server.mjs";
import { launchChromium } from "./support/chromium.mjs";
import { Player } from "./support/player.mjs";

const file = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const server = await startServer({ args: ["--no-rate-limits"] });
const browser = await launchChromium();

async function open(url, width, height) {
  const options = { viewport: { width, height }, reducedMotion: "reduce", bypassCSP: true };
  const player = new Player(await browser.newPage(options), false);
  await player.page.goto(url);
  return player;
}

async function drawIcons() {
  const logo = await readFile(file("web-client/public/icon.svg"), "utf8");
  for (const size of [180, 192, 512]) {
    const { page } = await open("about:blank", size, size);
    // The margin is what a home screen may crop.
    await page.setContent(`<body style="margin:9%;background:#b3261e">${logo}`);
    await page.screenshot({ path: file(`web-client/public/icon-${size}.png`) });
  }
}

/** It has no words, since each site has a name of its own. */
async function drawCard() {
  const { page } = await open(server.url, 1200, 630);
  await page.locator(".movable").first().waitFor();
  await page.addStyleTag({
    content: `.quiet, .stack, .footer, .squares, .brand span { display: none }
      .showpiece { position: fixed; top: 45px; left: 50px; width: 540px; --rail: 14px }
      .brand { position: fixed; top: 165px; left: 745px; font-size: 200px }`,
  });
  await page.screenshot({ path: file("web-client/public/card.jpg"), quality: 82 });
}

/** The Old Fourteenth, as far as a double jump. */
const game = `11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11 26-23 9-14 31-26 6-9 13x6
  2x9 26-22 1-6 32-28 3-8 30-26 9-13 19-16 12x19 23x16 13-17 22x13 8-12 24-19`;

async function photographGame() {
  const black = await open(server.url, 1040, 720);
  await black.setName("Ada");
  await black.create({ mode: "friend", clock: { seconds: 600, increment: 0 } });
  const white = await open(black.page.url(), 1040, 720);
  await white.setName("Marion");
  await white.press("Join");
  await black.reads("Your turn");
  for (const [ply, move] of game.split(/\s+/).entries()) await (ply % 2 ? white : black).play(move);
  await black.tap("15", ".movable");
  await black.page.locator(".toast").waitFor({ state: "detached" });
  return black.page.screenshot();
}

async function photographHome() {
  const { page } = await open(server.url, 390, 770);
  await page.locator(".movable").first().waitFor();
  return page.screenshot({ clip: { x: 0, y: 0, width: 390, height: 720 } });
}

/** A game on a desktop, beside a first visit on a phone. */
async function drawScreenshot() {
  const screens = [await photographGame(), await photographHome()].map(
    (png) =>
      `<img style="border-radius:14px" src="data:image/png;base64,${png.toString("base64")}">`,
  );
  const { page } = await open("about:blank", 1478, 752);
  await page.setContent(
    `<body style="display:flex;gap:16px;margin:16px;background:#2a2018">${screens.join("")}`,
  );
  const input = await page.screenshot();
  await writeFile(
    file("docs/screenshot.png"),
    execFileSync("pngquant", ["--nofs", "96", "-"], { input }),
  );
}

try {
  await drawIcons();
  await drawCard();
  await drawScreenshot();
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
