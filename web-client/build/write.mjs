import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";

/** @typedef {import("./bundle.mjs").Files} Files */

// A part of the puzzles is too small to be worth two more copies in the program. The server
// compresses the manifests and the service workers, once it has put the site's name in them.
const compressible = /(^assets\/.*\.(js|css)|\.svg|\/index\.json)$/;

/**
 * The `.br` and `.gz` copies of the text files. Zopfli and Brotli's top quality take most of a
 * build's time, so only the first visit gets them.
 * @param {{files: Files, firstVisit: string[]}} site @returns {Promise<Files>}
 */
export async function compressed({ files, firstVisit }) {
  const copies = [...files]
    .filter(([path]) => compressible.test(path))
    .map(async ([path, content]) => {
      const isFirst = firstVisit.includes(path);
      const params = { [constants.BROTLI_PARAM_QUALITY]: isFirst ? 11 : 6 };
      const [br, gz] = await Promise.all([
        promisify(brotliCompress)(content, { params }),
        // Over plain HTTP browsers take only gzip, which Zopfli makes 4% smaller than zlib does.
        isFirst ? zopfli(content, { numiterations: 1 }) : promisify(gzip)(content, { level: 9 }),
      ]);
      return Object.entries({ [`${path}.br`]: br, [`${path}.gz`]: gz });
    });
  return new Map((await Promise.all(copies)).flat());
}

/** @param {string} folder @param {Files} files @returns {Promise<void>} */
export async function write(folder, files) {
  for (const stale of ["assets", "languages", "pages"]) {
    await rm(join(folder, stale), { recursive: true, force: true });
  }
  for (const [path, content] of files) {
    const file = join(folder, path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
  }
}
