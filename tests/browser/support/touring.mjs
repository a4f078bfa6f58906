import { evaluate } from "../../../web-client/build/bundle.mjs";
import { buildSite } from "../../../web-client/build/site.mjs";
import { compressed, write } from "../../../web-client/build/write.mjs";
import { scratchFolder } from "../../support/server.mjs";

/** Builds the page in `languages`, which the program may not hold, and gives its folder. */
export async function siteIn(languages, { compress } = {}) {
  const [folder, site] = [scratchFolder(), await buildSite(languages)];
  await write(folder, new Map([...site.files, ...(compress ? await compressed(site) : [])]));
  return folder;
}

/** A language's catalogues by name, compiled as the page has them. */
export async function compiled(language) {
  const names = Object.keys(language);
  const imports = names.map((name, index) => `import * as c${index} from "#words/${name}";`);
  const fields = names.map((name, index) => `"${name}": c${index}`);
  return (await evaluate(`${imports.join("")} export const all = {${fields}}`, language)).all;
}

/** Takes a tour with the words `w`, and calls `stop(page, screen, cue)` at each of its screens. */
export function walk(stage, w, tour, stop) {
  const show = async (screen, player, sign) => {
    const cue = typeof sign === "string" ? player.text(sign) : sign;
    await cue.waitFor();
    await player.page.locator(".aside:empty").waitFor({ state: "detached" });
    await stop(player.page, screen, cue);
  };
  return tour({ stage, w, show });
}
