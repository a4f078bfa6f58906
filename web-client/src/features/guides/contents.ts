/** Every guide: its words joined to its positions. The build reads this too, so it has no DOM. */
import type { Level } from "../../net/protocol.ts";
import { rules } from "./exercises/rules.ts";
import { tactics } from "./exercises/tactics.ts";
import { differencesOf, type VariantId, variantIds } from "./exercises/variants.ts";
import { draws, points } from "./figures.ts";
import type { Cover, Guide, Section, Start } from "./guide.ts";
import {
  child,
  computer,
  differences,
  drawRules,
  history,
  howToPlay,
  tactics as tacticWords,
  variants as variantWords,
  guides as words,
} from "./words.ts";

const guide = (name: string, { title, summary }: Cover, sections: Section[]): Guide => ({
  address: `guides/${name}`,
  title,
  summary,
  sections,
});

const against = (level: Level, label: string, variant = "english"): Start[] => [
  { label, game: { mode: "computer", variant, level } },
];

const rule = (name: keyof typeof rules): Section => ({
  ...howToPlay.lessons[name],
  exercise: rules[name],
});

function variantGuide(variant: VariantId): Guide {
  const { setUp, ...cover } = variantWords[variant];
  const sections = [
    { heading: words.setUp, text: setUp },
    ...differencesOf(variant).map(([name, exercise]) => ({ ...differences[name], exercise })),
    drawRules(draws[variant]),
    { ...words.yourTurn, starts: against("easy", words.playVariant(cover.title), variant) },
  ];
  return { ...guide(variant, cover, sections), variant };
}

function tacticGuide(address: string, name: keyof typeof tacticWords): Guide {
  const { lessons, ...cover } = tacticWords[name];
  const sections = Object.entries(lessons).map(([key, lesson]) => ({
    ...lesson,
    exercise: tactics[key as keyof typeof tactics],
  }));
  return guide(address, cover, sections);
}

const beginning = [
  guide("how-to-play", howToPlay, [
    ...(Object.keys(rules) as (keyof typeof rules)[]).map(rule),
    howToPlay.huffing,
    { ...words.yourTurn, starts: against("easy", computer.playEasy) },
  ]),
  guide("computer", computer, [
    computer.choosing,
    { ...computer.easy, starts: against("easy", computer.playEasy) },
    { ...computer.medium, starts: against("medium", computer.playMedium) },
    { ...computer.hard, starts: against("hard", computer.playHard) },
    { ...computer.expert, starts: against("expert", computer.playExpert) },
    computer.score(points),
  ]),
  guide("with-a-child", child, [
    {
      ...child.sitting,
      starts: [{ label: child.play, game: { mode: "same-screen", variant: "english" } }],
    },
    child.teaching,
    child.evening,
  ]),
  guide("history", history, history.passages),
];

/** The index's groups, in reading order. */
export const shelves = {
  beginning,
  tactics: [
    tacticGuide("safe-landings", "landing"),
    tacticGuide("two-for-one", "shot"),
    tacticGuide("backing-up", "backing"),
    tacticGuide("the-rim", "rim"),
    tacticGuide("crowning-row", "guard"),
    tacticGuide("exchanging", "exchange"),
    tacticGuide("from-the-rear", "rear"),
  ],
  variants: variantIds.map(variantGuide),
};

export const guides: Guide[] = Object.values(shelves).flat();

/** For the build: a page for the index and one for each guide. */
export const guidePages = [{ address: "guides", ...words }, ...guides].map(
  ({ address, title, summary }) => ({ file: address, title, description: summary }),
);
