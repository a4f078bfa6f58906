// Redraws the pictures that are made from the page: the icons, the link preview and the screenshot.
import { readFile } from "node:fs/promises";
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

async function drawScreenshot() {
  const black = await open(server.url, 1120, 740);
  await black.create({ mode: "friend", clock: { seconds: 600, increment: 5 } });
  const white = await open(black.page.url(), 1120, 740);
  await white.press("Join");
  await black.reads("Your turn");
  const opening = "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11 26-23";
  for (const [ply, move] of opening.split(" ").entries())
    await (ply % 2 ? white : black).play(move);
  await black.tap("9", ".movable");
  await black.page.locator(".toast").waitFor({ state: "detached" });
  await black.page.screenshot({ path: file("docs/screenshot.png") });
}

try {
  await drawIcons();
  await drawCard();
  await drawScreenshot();
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
