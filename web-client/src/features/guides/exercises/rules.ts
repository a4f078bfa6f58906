import type { Exercise } from "../exercise.ts";

const variant = "english";

/** The rules of English checkers, in the order in which they are taught. */
export const rules = {
  setUp: {
    variant,
    fen: "B:W21-32:B1-12",
    solutions: ["11-15", "9-13", "9-14", "10-14", "10-15", "11-16", "12-16"],
  },
  moving: { variant, fen: "B:W29,30:B15", solutions: ["15-19"] },
  jumping: { variant, fen: "B:W19,30,31:B6,9,15", solutions: ["15x24"] },
  chains: { variant, fen: "B:W10,18,19,27,29:B3,6", solutions: ["6x15x24x31"] },
  crowning: { variant, fen: "B:W20,21:B10,26", solutions: ["26-30", "26-31"] },
  kings: { variant, fen: "B:W19,21,27:B3,K31", solutions: ["31x24x15"] },
  capturing: { variant, fen: "B:W15,24:B10,11", solutions: ["10x19x28"] },
  blocking: { variant, fen: "B:W13:B5,6", solutions: ["5-9"], traps: ["6-9 13x6"] },
  drawing: {
    variant,
    fen: "B:WK14:BK6",
    solutions: ["6-1"],
    traps: ["6-2 14-10 2-6 10x1", "6-9 14x5", "6-10 14x7"],
  },
} satisfies Record<string, Exercise>;
