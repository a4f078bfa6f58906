const windows = [
  [320, 568],
  [375, 667],
  [568, 320],
  [768, 1024],
  [860, 700],
  [900, 800],
  [1280, 720],
];

export const smallPhone = { width: 320, height: 568 };

/** The windows to look in, by text size in percent. */
export const everyView = { 100: windows, 150: windows, 200: windows };

/** Text of 150% lies between the other two sizes, so every day it gets the least and the most room. */
export const usualViews = { ...everyView, 150: [windows[0], windows.at(-1)] };

/** Where longer words first fail to fit: a small phone either way up, and the narrowest two columns. */
export const tightestViews = {
  100: [windows[0], windows[2], windows[5]],
  200: [windows[0], windows[2]],
};

/** Changes the browser's own text size setting, which media queries follow too. */
async function setTextSize(page, devtools, percent) {
  const standard = (16 * percent) / 100;
  await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
  await page.waitForFunction(
    (size) => getComputedStyle(document.documentElement).fontSize === size,
    `${standard}px`,
  );
}

/**
 * Shows the page as it stands in each of `views`, and then as it was.
 * @returns {Promise<[place: string, seen: any][]>} what `look` returned in the page each time
 */
export async function sweep(page, look, views = everyView, original = page.viewportSize()) {
  const devtools = await page.context().newCDPSession(page);
  // Painting is a third of the cost of a resize, and nobody is looking.
  const setOpacity = (opacity) =>
    page.evaluate((to) => (document.body.style.opacity = to), opacity);
  await setOpacity("0");
  const seen = [];
  for (const [percent, sizes] of Object.entries(views)) {
    await setTextSize(page, devtools, percent);
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      seen.push([`${width}×${height} at ${percent}%`, await page.evaluate(look)]);
    }
  }
  await setTextSize(page, devtools, 100);
  await page.setViewportSize(original);
  await setOpacity("");
  return seen;
}
