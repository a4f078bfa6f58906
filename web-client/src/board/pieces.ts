import type { Rows } from "../net/protocol.ts";
import { allCells, type Occupant, occupantOf } from "./squares.ts";

/** A piece that keeps its id as it moves, so that the drawing can glide it. */
export interface Piece extends Occupant {
  id: number;
  cell: number;
  /** `jumped` waits on the board for the chain to end; `gone` is kept only to fade out. */
  fate?: "jumped" | "gone";
  /** It was crowned in front of the viewer. */
  crowned?: boolean;
}

export function pieceAt(pieces: Piece[], cell: number): Piece | undefined {
  return pieces.find((piece) => piece.cell === cell && piece.fate !== "gone");
}

/** The pieces of `board`, reusing those in `before`, so that a change moves as few as it can. */
export function arrange(before: Piece[], board: Rows): Piece[] {
  const spare = new Set(before);
  const take = (fits: (piece: Piece) => boolean): number | undefined => {
    const piece = [...spare].find(fits);
    if (piece) spare.delete(piece);
    return piece?.id;
  };
  let nextId = Math.max(-1, ...before.map(({ id }) => id)) + 1;
  const placed = allCells(board.length)
    .flatMap((cell) => {
      const occupant = occupantOf(board, cell);
      if (!occupant) return [];
      const stays = (piece: Piece): boolean =>
        piece.cell === cell && piece.color === occupant.color && piece.fate !== "gone";
      return { ...occupant, cell, id: take(stays) };
    })
    .map((wanted) => ({
      ...wanted,
      id: wanted.id ?? take((piece) => piece.color === wanted.color && !piece.fate) ?? nextId++,
    }));
  const leaving = [...spare].filter(({ fate }) => fate !== "gone").map(gone);
  return [...placed, ...leaving].sort((a, b) => a.id - b.id);
}

const gone = (piece: Piece): Piece => ({ ...piece, fate: "gone" });

export interface Hop {
  from: number;
  to: number;
  takes: number | undefined;
  crowns: boolean;
  /** Every jumped piece leaves with this hop. */
  lifts: boolean;
}

export function afterHop(pieces: Piece[], hop: Hop): Piece[] {
  return pieces.map((piece) => {
    if (piece.fate === "gone") return piece;
    if (piece.cell === hop.takes || piece.fate) {
      return hop.lifts ? gone(piece) : { ...piece, fate: "jumped" };
    }
    if (piece.cell !== hop.from) return piece;
    return { ...piece, cell: hop.to, ...(hop.crowns && { king: true, crowned: true }) };
  });
}
