/** What the build needs to write the HTML pages and the manifest. The browser never loads it. */
import { pdn, review, setup } from "../features/analysis/words.ts";
import { guidePages } from "../features/guides/contents.ts";
import { puzzles } from "../features/puzzles/words.ts";
import { frame, site } from "../kit/words.ts";

interface Page {
  /** The page's path under `pages/`, without `.html`. */
  file: string;
  title: string;
  description: string;
  /** Kept out of search engines. */
  unlisted?: boolean;
}

export const shell = { language: site.language, name: site.name, noScript: site.noScript };

export const pages: Page[] = [
  { file: "index", title: site.title, description: site.description },
  {
    file: "g",
    title: site.invitationTitle,
    description: site.invitationDescription,
    unlisted: true,
  },
  { file: "404", title: site.missingTitle, description: site.description, unlisted: true },
  ...guidePages,
  ...Object.entries({ puzzles, setup, pdn, review }).map(([file, { title, description }]) => ({
    file,
    title: frame.titled(title),
    description,
    unlisted: file === "review",
  })),
];

export const manifest = {
  name: site.name,
  short_name: site.name,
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
