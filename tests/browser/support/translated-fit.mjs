import { messagesOf } from "../../../web-client/build/catalogues.mjs";
import { misfits } from "./misfits.mjs";
import { sweep } from "./sweep.mjs";

/** Runs in the page. It drops what `misfits` does not look at, which is most of a screen's cost. */
function withoutScenery(markup) {
  const copy = new DOMParser().parseFromString(markup, "application/xhtml+xml");
  for (const picture of copy.querySelectorAll(".board, svg")) picture.replaceChildren();
  for (
    let kept = copy.querySelector("dialog[open]");
    kept?.parentElement;
    kept = kept.parentElement
  ) {
    for (const behind of [...kept.parentElement.children]) {
      if (behind !== kept && !behind.matches(".masthead")) behind.remove();
    }
  }
  return new XMLSerializer().serializeToString(copy);
}

export async function lightened(page, snapshot) {
  return { ...snapshot, markup: await page.evaluate(withoutScenery, snapshot.markup) };
}

/** A screen with a language's long words in a paragraph, for the messages that no tour shows. */
export function longWordsOf(language) {
  const text = messagesOf(language).map(([, message]) => message.replace(/\{\w+[,}]/g, " "));
  const words = [...new Set(text.join(" ").match(/[\p{L}\u00ad]{12,}/gu))].join(" ");
  const markup = `<body xmlns="http://www.w3.org/1999/xhtml"><header class="masthead"/>
    <p style="padding: 0 16px">${words}</p></body>`;
  return { name: "long words", tag: language.language.tag, styles: ["main"], markup };
}

/** Runs in the page. */
const misfitsOfEach = () =>
  window.screens.flatMap((screen) => {
    window.draw(screen);
    return window.misfits().map((fault) => `${screen.tag}, ${screen.name}: ${fault}`);
  });

/** The text that misfits in `views` on any of `screens`, given a page that can draw them. */
export async function misfitsOn(page, screens, views) {
  await page.addScriptTag({ content: `${misfits}; var screens = ${JSON.stringify(screens)}` });
  const seen = await sweep(page, misfitsOfEach, views);
  return seen.flatMap(([place, found]) => found.map((fault) => `${place}, ${fault}`));
}
