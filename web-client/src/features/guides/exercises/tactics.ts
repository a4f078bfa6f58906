import type { Exercise } from "../exercise.ts";

const variant = "english";

/** In each of these, the solution scores well above every other move. */
export const tactics = {
  landing: {
    variant,
    fen: "B:W22,23,26,30:B4,6,18",
    solutions: ["18x27"],
    traps: ["18x25 30x21"],
  },
  shot: {
    variant,
    fen: "B:W22,24,25,32:B6,10,14,16",
    solutions: ["14-18 22x15 10x19x28"],
    traps: ["14-17 22x13"],
  },
  backing: {
    variant,
    fen: "B:W19,24,28,29:B5,6,15,18",
    solutions: ["6-10"],
    traps: ["6-9 19x10", "5-9 19x10x1", "18-22 19x10x1", "18-23 19x10x1"],
  },
  shelter: {
    variant,
    fen: "B:W14,21,24:B2,9,18",
    solutions: ["9-13"],
    traps: ["2-6 14x5", "2-7 14x5", "18-22 14x5", "18-23 14x5"],
  },
  pin: { variant, fen: "B:W21:B10", solutions: ["10-14 21-17 14x21"] },
  guard: {
    variant,
    fen: "B:W10,11,26:B2,3,13",
    solutions: ["13-17"],
    traps: ["2-6 10x1", "2-7 11x2", "3-7 10x3", "3-8 11x4"],
  },
  exchange: {
    variant,
    fen: "B:WK10,K30:BK4,K9,K13",
    solutions: ["9-14 10x17 13x22 30-25 22x29"],
  },
  rear: { variant, fen: "B:W22,23,28,32:B2,3,K30", solutions: ["30-26 22-17 26x19"] },
} satisfies Record<string, Exercise>;
