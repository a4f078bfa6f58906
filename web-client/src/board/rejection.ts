import type { Route, Variant } from "../net/protocol.ts";
import { type Position, routesFrom } from "./position.ts";
import { columnOf, isPlayed, occupantOf, rowOf, startOf } from "./squares.ts";

/** Why a tap or a typed move did nothing. */
export type Rejection =
  | "not-now"
  | "pick-a-piece"
  | "not-yours"
  | "blocked"
  | "must-jump"
  | "must-take-most"
  | "chain-goes-on"
  | "hop-by-hop"
  | "light-square"
  | "occupied"
  | "backward"
  | "not-diagonal"
  | "not-straight"
  | "too-far"
  | "in-the-way"
  | "no-such-move"
  | "ambiguous";

/** Explains a tap on `cell` that no route allows after `path`. It decides nothing. */
export function explain(
  cell: number,
  path: number[],
  { board, moves, bottom }: Position,
  variant: Variant,
): Rejection {
  const example: Route | undefined = moves[0];
  if (!example) return "not-now";
  const held = path[0];
  if (held !== undefined && routesFrom(moves, path).some((route) => isAhead(cell, route, path))) {
    return "hop-by-hop";
  }
  if (path.length > 1) return "chain-goes-on";

  const mover = occupantOf(board, startOf(example))?.color;
  const tapped = occupantOf(board, cell);
  if (held === undefined && !tapped) return "pick-a-piece";
  if (held === undefined && tapped?.color !== mover) return "not-yours";
  if (held !== undefined && tapped && tapped.color !== mover) return "occupied";
  if (example.takes.length > 1 && variant.mustTakeMost) return "must-take-most";
  if (example.takes.length > 0) return "must-jump";
  if (held === undefined || tapped) return "blocked";
  if (!isPlayed(cell, variant)) return "light-square";

  const king = occupantOf(board, held)?.king;
  const down = rowOf(cell, variant.size) - rowOf(held, variant.size);
  const across = columnOf(cell, variant.size) - columnOf(held, variant.size);
  if (!king && (mover === bottom ? down > 0 : down < 0)) return "backward";
  if (variant.allSquares && down !== 0 && across !== 0) return "not-straight";
  if (!variant.allSquares && Math.abs(down) !== Math.abs(across)) return "not-diagonal";
  return king && variant.kingsFly ? "in-the-way" : "too-far";
}

function isAhead(cell: number, route: Route, path: number[]): boolean {
  return route.path.includes(cell, path.length);
}
