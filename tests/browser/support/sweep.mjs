import { misfits } from "./misfits.mjs";

const windows = [
  [320, 568],
  [375, 667],
  [568, 320],
  [768, 1024],
  [860, 700],
  [900, 800],
  [1280, 720],
];
const textSizes = [100, 150, 200];

/** Changes the browser's own text size setting, which media queries follow too. */
async function setTextSize(page, percent) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
  await page.waitForFunction(
    (size) => getComputedStyle(document.documentElement).fontSize === size,
    `${(16 * percent) / 100}px`,
  );
}

/**
 * Shows the page as it stands in every window at every text size, and then as it was.
 * @returns {Promise<string[]>} each thing that does not fit, and where
 */
export async function sweep(page, name) {
  const original = page.viewportSize();
  const places = new Map();
  for (const percent of textSizes) {
    await setTextSize(page, percent);
    for (const [width, height] of windows) {
      await page.setViewportSize({ width, height });
      const place = `${width}x${height}@${percent}`;
      for (const misfit of await page.evaluate(misfits)) {
        places.set(misfit, [...(places.get(misfit) ?? []), place]);
      }
    }
  }
  await setTextSize(page, 100);
  await page.setViewportSize(original);
  return [...places].map(([misfit, where]) => `${name}: ${misfit} (${where.join(" ")})`);
}
