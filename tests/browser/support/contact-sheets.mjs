import { prepareToDraw } from "./snapshots.mjs";
import { smallPhone } from "./sweep.mjs";

const [columns, rows] = [5, 2];
const [gap, caption] = [10, 22];

/** Runs in a frame. A dialog opens at its top, and a page shows what its tour waited for. */
function drawAsSeen(screen) {
  window.draw(screen);
  document.activeElement.blur();
  scrollTo(0, 0);
  document.querySelector("[data-cue]").scrollIntoView({ block: "nearest" });
}

/** @returns what saves screens as they look on a small phone, ten to a picture, at `pathOf(number)` */
export async function contactSheets(browser) {
  const { width, height } = smallPhone;
  const viewport = { width: columns * (width + gap), height: rows * (height + caption) };
  const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
  await page.setContent(`<style>
    body { display: flex; flex-wrap: wrap; margin: 0; background: #333; color: #fff }
    p { width: ${width + gap}px; margin: 0; font: 13px/${caption}px sans-serif; white-space: nowrap }
    iframe { display: block; width: ${width}px; height: ${height}px; border: 0 }
    </style>${"<p><b></b><iframe></iframe></p>".repeat(columns * rows)}`);
  const frames = page.mainFrame().childFrames();
  await Promise.all(frames.map(prepareToDraw));

  return async (screens, pathOf) => {
    for (let sheet = 0; sheet * frames.length < screens.length; sheet++) {
      const shown = screens.slice(sheet * frames.length, (sheet + 1) * frames.length);
      const names = shown.map(({ name }) => name);
      await page.locator("p").evaluateAll((cells, names) => {
        for (const [at, cell] of cells.entries()) {
          cell.hidden = at >= names.length;
          cell.firstChild.textContent = names[at];
        }
      }, names);
      for (const [at, screen] of shown.entries()) await frames[at].evaluate(drawAsSeen, screen);
      await page.screenshot({ path: pathOf(sheet + 1) });
    }
  };
}
