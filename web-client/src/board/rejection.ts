import type { Route, Variant } from "../net/protocol.ts";
import { crowningIndex, type Position, routesFrom } from "./position.ts";
import { columnOf, isPlayed, occupantOf, rowOf, startOf } from "./squares.ts";

/** Why a tap or a typed move did nothing. */
export type Rejection =
  | "not-now"
  | "pick-a-piece"
  | "not-yours"
  | "blocked"
  | "must-jump"
  | "must-take-most"
  | "take-most-this-way"
  | "land-to-go-on"
  | "land-to-take-most"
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

/** The marked squares are the answer to these, so the piece must stay in hand. */
export const keepsPiece: Rejection[] = [
  "hop-by-hop",
  "take-most-this-way",
  "land-to-go-on",
  "land-to-take-most",
];

/** Explains a tap on `cell` that no route allows after `path`. It decides nothing. */
export function explain(
  cell: number,
  path: number[],
  position: Position,
  variant: Variant,
): Rejection {
  const { board, moves, bottom } = position;
  const example: Route | undefined = moves[0];
  if (!example) return "not-now";
  const held = path[0];
  const open = held === undefined ? [] : routesFrom(moves, path);
  if (open.some((route) => route.path.includes(cell, path.length))) return "hop-by-hop";
  if (open.some((route) => landings(route, path.length, position, variant).includes(cell))) {
    return variant.mustTakeMost ? "land-to-take-most" : "land-to-go-on";
  }
  if (path.length > 1) return "chain-goes-on";

  const mover = occupantOf(board, startOf(example))?.color;
  const tapped = occupantOf(board, cell);
  if (held === undefined && !tapped) return "pick-a-piece";
  if (held === undefined && tapped?.color !== mover) return "not-yours";
  if (held !== undefined && tapped && tapped.color !== mover) return "occupied";
  if (example.takes.length > 1 && variant.mustTakeMost) {
    return held === undefined || tapped ? "must-take-most" : "take-most-this-way";
  }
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

/** The empty squares in line behind the piece that a flying king takes with the route's `hop`. */
function landings(route: Route, hop: number, position: Position, variant: Variant): number[] {
  const { size } = variant;
  const crownedAt = crowningIndex(route, position, variant);
  const isKing =
    occupantOf(position.board, startOf(route))?.king || (crownedAt >= 0 && crownedAt < hop);
  const taken = route.takes[hop - 1];
  if (!variant.kingsFly || !isKing || taken === undefined) return [];
  const from = route.path[hop - 1] as number;
  const down = Math.sign(rowOf(taken, size) - rowOf(from, size));
  const across = Math.sign(columnOf(taken, size) - columnOf(from, size));
  const cells = [];
  let row = rowOf(taken, size) + down;
  let column = columnOf(taken, size) + across;
  for (; position.board[row]?.[column] === "."; row += down, column += across) {
    cells.push(row * size + column);
  }
  return cells;
}
