/** A position to try. A line is its moves in notation, the reader's first, with spaces between. */
export interface Exercise {
  variant: string;
  /** The reader has the side to move. */
  fen: string;
  /** Every right line. Each ends with a move by the reader. */
  solutions: string[];
  /** Wrong moves, each followed by what punishes it. */
  traps?: string[];
}

export type Verdict = "solved" | "missed" | "trapped";

export interface Judgement {
  /** The moves that the board now plays by itself. */
  sequel: string[];
  /** Absent while the reader has more to find. */
  verdict?: Verdict;
}

export const movesOf = (line: string): string[] => line.split(" ");

/** What follows `played`, which ends with a move by the reader. */
export function judge({ solutions, traps = [] }: Exercise, played: string[]): Judgement {
  const restOf = (lines: string[]): string[] | undefined =>
    lines
      .map(movesOf)
      .find((line) => played.every((move, index) => line[index] === move))
      ?.slice(played.length);
  const solution = restOf(solutions);
  if (solution?.length) return { sequel: solution.slice(0, 1) };
  if (solution) return { sequel: [], verdict: "solved" };
  const trap = restOf(traps);
  return trap ? { sequel: trap, verdict: "trapped" } : { sequel: [], verdict: "missed" };
}
