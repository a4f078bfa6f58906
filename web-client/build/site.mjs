/** Puts the whole site together. web-client/README.md has its layout. */
import { cutPuzzles } from "./puzzles.mjs";
import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { bundleScripts, bundleStyles, evaluate, root } from "./bundle.mjs";
import { renderPage } from "./page.mjs";

/** @typedef {import("./bundle.mjs").Files} Files */

/** @returns {Promise<Files>} */
async function publicFiles() {
  const files = new Map();
  for (const name of (await readdir(join(root, "public"))).sort()) {
    files.set(name, await readFile(join(root, "public", name)));
  }
  return files;
}

/** @param {Files} files @param {unknown} pages @returns {string} */
function fingerprint(files, pages) {
  const hash = createHash("sha256").update(JSON.stringify(pages));
  for (const [path, content] of files) hash.update(path).update(content);
  return hash.digest("hex").slice(0, 12);
}

/**
 * @param {import("./catalogues.mjs").Catalogues[]} languages the first is for a visitor who asks
 *   for none of them
 * @returns {Promise<{files: Files, firstVisit: string[]}>} and the paths of the home page's assets
 */
export async function buildSite(languages) {
  const styles = await bundleStyles();
  // They have no words, so every language shares them.
  const puzzles = await cutPuzzles(join(root, "src/features/puzzles/data"));
  const { main: style, ...STYLES } = styles.addresses;
  const sites = await Promise.all(
    languages.map((words) => evaluate('export * from "./src/app/site.ts"', words)),
  );
  const LANGUAGES = sites.map(({ ownName }) => ownName);
  const constants = { STYLES, PUZZLES: puzzles.folders, LANGUAGES };
  const bundles = await Promise.all(languages.map((words) => bundleScripts(words, constants)));

  const assets = [styles, puzzles, ...bundles].flatMap(({ files }) => [...files]);
  const files = new Map([...(await publicFiles()), ...assets]);
  const build = fingerprint(files, sites);
  files.set("build-id", build);
  files.set("language-tags", LANGUAGES.map(({ tag }) => tag).join());
  for (const [index, { shell, pages, busyPage, manifest }] of sites.entries()) {
    const folder = index ? `languages/${shell.language}/pages` : "pages";
    files.set(`manifest.${shell.language}.webmanifest`, JSON.stringify(manifest));
    files.set(`${folder}/busy.html`, busyPage);
    for (const page of pages) {
      const scripts = bundles[index].scriptsFor(page.needs);
      const html = renderPage({ ...shell, ...page, scripts, style, build });
      files.set(`${folder}/${page.file}.html`, html);
    }
  }
  return { files, firstVisit: [style, ...bundles.flatMap(({ scriptsFor }) => scriptsFor())] };
}
