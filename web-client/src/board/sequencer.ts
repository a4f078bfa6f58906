import type { Route } from "../net/protocol.ts";
import { hopMs } from "./model.ts";

/** How long a position stands before the next move of a line is played on it. */
export const beatMs = 600;

/** How long `route` takes to play back and to take in. */
export const timeToSee = (route: Route): number => (route.path.length - 1) * hopMs + beatMs;

/** Waits `ms`, then says whether its sequence may go on. */
export type Wait = (ms: number) => Promise<boolean>;

/** Lets one sequence of steps run at a time, so that a late step never undoes a newer one. */
export class Sequencer {
  private sequence = 0;

  /** Ends the sequence under way, and begins another. */
  begin(): Wait {
    const sequence = ++this.sequence;
    return (ms) => new Promise((goOn) => setTimeout(() => goOn(sequence === this.sequence), ms));
  }

  stop(): void {
    this.sequence++;
  }
}
