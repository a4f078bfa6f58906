import { effect, signal } from "@preact/signals";
import { notify, notifyRefusal } from "../../kit/notices.ts";
import { play } from "../../kit/sound.ts";
import type { NewGame, State } from "../../net/protocol.ts";
import { server } from "../../net/server.ts";
import { holdUpgrade } from "../../net/upgrade.ts";
import { go, path, wasReloaded } from "../../platform/address.ts";
import { tabStorage } from "../../platform/storage.ts";
import { openGames } from "./current.ts";
import { Search } from "./search.ts";
import { start as words } from "./words.ts";

let arrival: State | undefined;
let starting = false;

function enter(state: State): void {
  openGames.turnAway();
  arrival = state;
  go(`g/${state.game}`);
}

/** The state with which the page has just entered `game`, so that it can draw without asking. */
export function takeArrival(game: string): State | undefined {
  const state = arrival?.game === game ? arrival : undefined;
  arrival = undefined;
  return state;
}

/** Creates a game, plays its `opening` move if there is one, and goes to it. */
export async function startGame(game: NewGame, opening?: number[]): Promise<boolean> {
  if (starting) return false;
  starting = true;
  let answer = await server.ask({ type: "create", ...game });
  if (opening && answer.type === "state") {
    answer = await server.ask({ type: "move", game: answer.game, step: 0, path: opening });
  }
  starting = false;
  if (answer.type === "state") enter(answer);
  else notifyRefusal(answer);
  return answer.type === "state";
}

/** Why the last search ended without a game. It stays on the home page until the next. */
export const searchNote = signal("");

export const search = new Search(server, {
  onPaired(state) {
    const leavingGame = path.peek().startsWith("g/");
    enter(state);
    notify(leavingGame ? words.pairedInGame : words.paired);
    play("call");
  },
  onWithdrawn(why) {
    searchNote.value = words.withdrawn[why];
    notify(words.withdrawn[why]);
  },
  onRefused: notifyRefusal,
});

export function startSearch(variant: string): void {
  searchNote.value = "";
  openGames.turnAway();
  search.start(variant);
  go("");
}

const sought = tabStorage.read<string>("sought");
if (sought && wasReloaded) search.start(sought);
search.variant.subscribe((variant) => tabStorage.write("sought", variant));

document.addEventListener("visibilitychange", () => search.setHidden(document.hidden));
effect(() => (search.variant.value ? holdUpgrade() : undefined));
