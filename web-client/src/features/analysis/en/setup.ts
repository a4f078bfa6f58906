import type { SideNames } from "../../../board/words.ts";

const youPlay = (side: string): string => `You play ${side} and move first.`;

export const setup = {
  title: "Set up a position",
  description: "Set up any checkers position, or paste a FEN, and play it out.",
  help: "Choose a piece, then tap where it goes.",
  boardLabel: "Board. Choosing a square places the chosen piece, or takes it off.",
  brush: "The piece to place",
  remove: "remove a piece",
  turn: "Who moves first",
  toMove: (side: string): string => `${side} to move`,
  clear: "Clear",
  reset: "Reset",
  fen: "Paste a FEN",
  youPlay,
  ready: (side: string): string => `${youPlay(side)} To start from a FEN, paste it here.`,
  /** The server calls the sides what a FEN does, whatever they look like. */
  refused: (cause: string, sides: SideNames): string => cause.replace(/\bWhite\b/g, sides.white),
  over: (side: string, reason: string): string =>
    reason === "no-pieces"
      ? `${side} needs at least one piece.`
      : `${side} has no move, so this game is already over.`,
};
