import { signal } from "@preact/signals";
import type { Summary } from "../../net/protocol.ts";
import { OpenGames } from "./open-games.ts";

/** The games that this browser's player has open. */
export const openGames = new OpenGames();

/** The first of My games in which a person waits for a move, for as long as that list shows. */
export const awaitedGame = signal<Summary | undefined>(undefined);
