/** What the build needs to write the HTML pages and the manifest. The browser never loads it. */

import * as about from "#words/about";
import * as frame from "#words/frame";
import * as language from "#words/language";
import * as pdn from "#words/pdn";
import * as puzzles from "#words/puzzles";
import * as review from "#words/review";
import * as setup from "#words/setup";
import * as site from "#words/site";
import * as study from "#words/study";
import * as tournament from "#words/tournament";
import * as organiser from "#words/tournament-organiser";
import { guidePages } from "../features/guides/contents.ts";
import { retryPage } from "./retry-page.ts";

interface Page {
  /** The page's path under `pages/`, without `.html`. */
  file: string;
  title: string;
  description: string;
  /** Kept out of search engines. */
  unlisted?: boolean;
  /** Code that loads on demand, for the page to ask for at once. */
  needs?: string;
}

/** The server puts the site's name in its place. */
const name = "{{name}}";

const screen = (file: string, title: string, description: string): Page => ({
  file,
  title: frame.titled({ title, site: name }),
  description,
});

export const ownName = { tag: language.tag, name: language.name };

export const shell = { language: language.tag, name, noScript: site.noScript({ site: name }) };

export const pages: Page[] = [
  { file: "index", title: site.title({ site: name }), description: site.description },
  {
    file: "g",
    title: site.invitationTitle,
    description: site.invitationDescription,
    needs: "src/features/game/Invitation.tsx",
    unlisted: true,
  },
  {
    file: "t",
    title: tournament.pageTitle,
    description: tournament.pageDescription,
    needs: "src/features/tournament/Tournaments.tsx",
    unlisted: true,
  },
  { file: "404", title: site.missingTitle, description: site.description, unlisted: true },
  ...guidePages,
  screen("puzzles", puzzles.title, puzzles.description),
  screen("analysis", study.title, study.description),
  screen("setup", setup.title, setup.description),
  screen("tournament", organiser.title, organiser.description),
  screen("about", frame.about, about.description),
  screen("pdn", pdn.title, pdn.description),
  { ...screen("review", review.title, review.description), unlisted: true },
];

export const busyPage = retryPage(name, site.busyText);

export const manifest = {
  name,
  lang: language.tag,
  short_name: name,
  description: site.description,
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: "#f6f0e4",
  theme_color: "#f6f0e4",
  icons: [192, 512].map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose: "any maskable",
  })),
};
