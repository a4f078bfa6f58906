import type { VariantId } from "../exercises/variants.ts";
import type { Cover, Paragraph } from "../guide.ts";

const asUsual =
  "As in every kind of checkers here, jumps are forced, and you win when the other side has no pieces or no move.";
const numbered = (last: number): string =>
  `The dark squares are numbered from 1 to ${last}, starting on Black’s side.`;
const lettered = "Squares are named as in chess, from a1 to h8.";

export const variants: Record<VariantId, Cover & { setUp: Paragraph[] }> = {
  english: {
    title: "English checkers",
    summary: "The classic game, also called American checkers or English draughts.",
    setUp: [`8×8 squares and twelve men a side. Black moves first. ${numbered(32)}`, asUsual],
  },
  "flying-kings": {
    title: "Flying Kings",
    summary: "English checkers with one change: kings go any distance.",
    setUp: [
      `8×8 squares and twelve men a side. Black moves first. ${numbered(32)}`,
      "Men step and jump forward only. You choose freely among jumps, and the pieces that you jump stay in the way until your move is over.",
      asUsual,
    ],
  },
  international: {
    title: "International draughts",
    summary: "A bigger board, flying kings, and you must take the most.",
    setUp: [
      ({ white }) => `10×10 squares and twenty men a side. ${white} moves first. ${numbered(50)}`,
      asUsual,
    ],
  },
  canadian: {
    title: "Canadian checkers",
    summary: "The International rules on the biggest board of all.",
    setUp: [
      ({ white }) => `12×12 squares and thirty men a side. ${white} moves first. ${numbered(72)}`,
      asUsual,
    ],
  },
  turkish: {
    title: "Turkish draughts",
    summary: "Every square is used, and pieces move in straight lines.",
    setUp: [
      ({ white }) =>
        `8×8 squares, light and dark alike. Each side has sixteen men, on its second and third rows. ${white} moves first. ${lettered}`,
      asUsual,
    ],
  },
  russian: {
    title: "Russian draughts",
    summary: "Flying kings, and a man crowned in mid-chain jumps on.",
    setUp: [
      ({ white }) => `8×8 squares and twelve men a side. ${white} moves first. ${lettered}`,
      asUsual,
    ],
  },
  brazilian: {
    title: "Brazilian draughts",
    summary: "The moves of International draughts on the small board.",
    setUp: [
      ({ white }) => `8×8 squares and twelve men a side. ${white} moves first. ${lettered}`,
      asUsual,
    ],
  },
  pool: {
    title: "Pool checkers",
    summary: "Backward jumps and flying kings, and you choose your jump.",
    setUp: [`8×8 squares and twelve men a side. Black moves first. ${numbered(32)}`, asUsual],
  },
};
