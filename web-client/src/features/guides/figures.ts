/** The engine's numbers that the guides quote. The tests hold them to what the engine does. */
import type { VariantId } from "./exercises/variants.ts";

/** What a lone king faces. */
export type Ending = "oneOrTwo" | "three" | "threeKings" | "threeOrMoreKings";

/** The automatic draws. A move is one by each side. */
export interface Draws {
  /** Moves with no capture and no man moved. */
  quiet: number;
  repetition?: boolean;
  /** The moves allowed for each ending. */
  endings?: Partial<Record<Ending, number>>;
  onePieceEach?: boolean;
}

export const draws: Record<VariantId, Draws> = {
  english: { quiet: 40 },
  "flying-kings": { quiet: 40 },
  international: { quiet: 25, repetition: true, endings: { three: 16, oneOrTwo: 5 } },
  canadian: { quiet: 25, repetition: true, endings: { three: 16, oneOrTwo: 5 } },
  turkish: { quiet: 50, repetition: true, onePieceEach: true },
  russian: { quiet: 15, repetition: true, endings: { threeOrMoreKings: 15, oneOrTwo: 5 } },
  brazilian: { quiet: 20, repetition: true, endings: { oneOrTwo: 5 } },
  pool: { quiet: 40, repetition: true, endings: { threeKings: 13 } },
};

/** What a board is worth to Medium and Hard. */
export const points = { man: 100, king: 160, rowAdvanced: 2, onOwnEdge: 6, openMove: 2 };
