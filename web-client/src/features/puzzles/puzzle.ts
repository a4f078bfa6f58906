/** One entry of a file in data/. The solver is the side to move, and plays the line's ends. */
export interface Puzzle {
  id: string;
  fen: string;
  line: string[];
  theme: string;
  difficulty: number;
}

/** What the solver wants next. An empty field takes anything. */
export interface Taste {
  theme: string;
  difficulty: string;
}

/** How far a puzzle was taken. One that was never touched has no entry. */
export type Progress = Record<string, "solved" | "tried">;

export function suits(puzzle: Puzzle, { theme, difficulty }: Taste): boolean {
  return (
    (!theme || puzzle.theme === theme) && (!difficulty || puzzle.difficulty === Number(difficulty))
  );
}

/** The same for everyone on one calendar day, with no repeat until all have had their day. */
export function dailyPuzzle(puzzles: Puzzle[], today: Date): Puzzle | undefined {
  const day = Date.UTC(today.getFullYear(), today.getMonth(), today.getDate()) / 86_400_000;
  // An id is a hash, so this order mixes the themes and difficulties.
  return [...puzzles].sort((a, b) => (a.id < b.id ? -1 : 1))[day % puzzles.length];
}

/** The first to suit after `current`: a fresh one if there is any, else an unsolved one, else any. */
export function nextPuzzle(
  puzzles: Puzzle[],
  current: Puzzle,
  taste: Taste,
  progress: Progress,
): Puzzle | undefined {
  const at = puzzles.indexOf(current);
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, at)].filter((each) =>
    suits(each, taste),
  );
  return (
    others.find(({ id }) => !progress[id]) ??
    others.find(({ id }) => progress[id] === "tried") ??
    others[0]
  );
}

/** A puzzle's own link; or, without one, the variant's puzzle of the day. */
export const addressOf = (variant: string, puzzle?: Puzzle): string =>
  `puzzles?variant=${variant}${puzzle ? `&id=${puzzle.id}` : ""}`;
