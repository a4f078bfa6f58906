import type { Stage } from "../solving.ts";

const difficulties: Record<string, string> = { 1: "Easy", 2: "Medium", 3: "Hard" };

const ideas: Record<string, string> = {
  "two-for-one": "A two-for-one: give a piece, take two.",
  shot: "A shot: force jumps that win pieces.",
  block: "A block: leave them with no move.",
  race: "A race: be first to a king.",
};

export const puzzles = {
  title: "Checkers puzzles",
  description: "Find the winning move. There is a new checkers puzzle each day, in eight variants.",
  daily: "Today’s puzzle",
  numbered: (number: number): string => `Puzzle ${number}`,
  facts: (rules: string, difficulty: number, solved: boolean): string =>
    [`${rules} rules`, difficulties[difficulty], solved && "Solved"].filter(Boolean).join(" · "),
  stage: (stage: Stage, side: string, line: string[]): string =>
    ({
      fresh: `You are ${side}. Find the best move.`,
      right: "That’s right. Keep going.",
      wrong: "That’s not it. Try another move.",
      solved: "Solved. Well done!",
      shown: `The solution: ${line.join(", ")}.`,
      "cut-off": "The server did not answer. Please start again.",
    })[stage],
  themeOf: (theme: string): string => ideas[theme] ?? "",
  hint: "Hint",
  solution: "Solution",
  restart: "Start again",
  next: "Next puzzle",
  noOther: "There is no other puzzle of this kind. Try another theme or difficulty.",
  shareTitle: "Share this puzzle",
  link: "Link to this puzzle",
  missing: "There is no such puzzle",
  missingText: "The link may have been cut short. Today’s puzzle is on the home page.",

  choose: "Choose puzzles",
  rules: "Rules",
  theme: "Theme",
  difficulty: "Difficulty",
  any: "Any",
  themes: { "two-for-one": "Two-for-one", shot: "Shot", block: "Block", race: "Race to crown" },
  difficulties,
  tally: (solved: number, all: number): string =>
    all ? `${solved} of ${all} solved` : "There are none of this kind.",
};
