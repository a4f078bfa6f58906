import { signal } from "@preact/signals";
import { Visits } from "../game/visits.ts";
import type { Summary } from "../net/messages.ts";

/** The games that this browser's player has open. */
export const visits = new Visits();

/** The first of My games in which a person waits for a move, for as long as that list shows. */
export const awaitedGame = signal<Summary | undefined>(undefined);
