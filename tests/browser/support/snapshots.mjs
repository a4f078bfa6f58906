/** Copies of screens, which can be drawn again in any language with no server and no script. */
import { bundleStyles } from "../../../web-client/build/bundle.mjs";
import { pseudoLanguage } from "./pseudo-language.mjs";
import { useStage } from "./stage.mjs";
import { tokenizeIntl, tokenLanguage, translatorTo } from "./token-language.mjs";
import { compiled, siteIn, walk } from "./touring.mjs";

/** Runs in the page. The markup is XML, since HTML's parser would rearrange some of it. */
function copyScreen(cue) {
  cue.setAttribute("data-cue", "");
  const body = document.body.cloneNode(true);
  cue.removeAttribute("data-cue");
  const controls = (root) => [...root.querySelectorAll("input, option, textarea")];
  const copies = controls(body);
  for (const [at, { localName, value, checked, selected }] of controls(document.body).entries()) {
    copies[at].toggleAttribute(
      localName === "option" ? "selected" : "checked",
      !!(selected ?? checked),
    );
    if (localName === "textarea") copies[at].textContent = value;
    else copies[at].setAttribute("value", value);
  }
  body.querySelector("noscript").remove();
  body.dataset.title = document.title;
  return {
    markup: new XMLSerializer().serializeToString(body),
    styles: [...document.styleSheets].map(({ href }) => href.match(/assets\/(\w+)-/)[1]),
  };
}

/**
 * A stage whose `snapshotsOf(tour)` takes a tour once, in the token language.
 * `prepare` is given each new profile.
 */
export function useSnapshotStage(args = [], prepare = () => {}) {
  const language = tokenLanguage();
  const stage = useStage(args, {
    // Settings offers a choice of language only if there is a second.
    buildSite: () => siteIn([language, pseudoLanguage()]),
    prepare: (context) => Promise.all([context.addInitScript(tokenizeIntl), prepare(context)]),
  });
  stage.snapshotsOf = async (tour) => {
    const snapshots = [];
    await walk(stage, await compiled(language), tour, async (_, name, cue) => {
      snapshots.push({ name, ...(await cue.evaluate(copyScreen)) });
    });
    return snapshots;
  };
  return stage;
}

/** @returns {Promise<(snapshot: object) => object>} what makes a screen in `language` of a snapshot */
export async function screensIn(language) {
  const translate = await translatorTo(language);
  const { tag } = language.language;
  return (snapshot) => ({ ...snapshot, tag, markup: translate(snapshot.markup) });
}

/** Runs in the page. */
function draw({ tag, markup, styles }) {
  for (const sheet of document.querySelectorAll("style")) {
    sheet.disabled = !styles.includes(sheet.dataset.name);
  }
  document.documentElement.lang = tag;
  const parsed = new DOMParser().parseFromString(markup, "application/xhtml+xml");
  if (parsed.querySelector("parsererror")) throw new Error(parsed.documentElement.textContent);
  document.body.replaceChildren(...parsed.documentElement.childNodes);
  document.title = parsed.documentElement.dataset.title;
  for (const dialog of document.querySelectorAll("dialog[open]")) {
    dialog.open = false;
    dialog.showModal();
  }
}

let styles;

/** Gives a page or a frame the site's styles, and a global `draw(screen)`. */
export async function prepareToDraw(frame) {
  styles ??= await bundleStyles();
  const sheets = Object.entries(styles.addresses).map(
    ([name, path]) => `<style data-name="${name}">${Buffer.from(styles.files.get(path))}</style>`,
  );
  await frame.setContent(`<!doctype html>${sheets.join("")}<script>${draw}</script>`);
}
