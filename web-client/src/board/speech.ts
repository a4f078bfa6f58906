import type { Move, Rows } from "../net/protocol.ts";
import { squareName } from "./notation.ts";
import { sideNames } from "./sides.ts";
import { endOf, occupantOf, type View } from "./squares.ts";
import { board } from "./words.ts";

/** A move in words. `after` is the board that it led to. */
export function describeMove(move: Move, after: Rows, view: View): string {
  const names = (cells: number[]): string[] => cells.map((cell) => squareName(cell, view));
  const side = sideNames.peek()[occupantOf(after, endOf(move))?.color ?? view.bottom];
  return board.moved(side, names(move.path), names(move.takes), Boolean(move.crowns));
}
