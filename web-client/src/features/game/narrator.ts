import { sideNames } from "../../board/sides.ts";
import { describeMove } from "../../board/speech.ts";
import type { View } from "../../board/squares.ts";
import { announce, notify, notifyRefusal } from "../../kit/notices.ts";
import { play } from "../../kit/sound.ts";
import type { State } from "../../net/protocol.ts";
import { entryState, go } from "../../platform/address.ts";
import { openGames } from "./current.ts";
import { isMyTurn, isRemote } from "./seats.ts";
import type { SessionEvents } from "./session.ts";
import { playerName } from "./status.ts";
import { prompts, game as words } from "./words.ts";

/** After a wait this long the player has probably looked away, and a knock is not enough. */
const longWaitMs = 20_000;
let lastMoveAt = performance.now();

export const goToRematch = (game: string): void =>
  go(`g/${game}`, { double: entryState.peek().double });

function tellOfMove(before: State, after: State, view: View): void {
  if (after.ply < before.ply) announce(words.takenBack);
  else if (after.last) announce(describeMove(after.last, after.board, view));
  const outOfSight = !document.hasFocus() || openGames.isKept(after.game);
  const lookedAway = outOfSight || performance.now() - lastMoveAt > longWaitMs;
  if (isRemote(after) && isMyTurn(after) && lookedAway) play("call");
  lastMoveAt = performance.now();
}

function tellOfPeople(before: State, after: State): void {
  if (before.status === "waiting" && after.status === "playing" && after.seat === 1) {
    notify(words.friendArrived);
    play("call");
  }
  const nothingElse = after.step === before.step && after.status === before.status && !after.next;
  if (before.offer && before.offer.by === after.seat && !after.offer && nothingElse) {
    notify(words.declined[before.offer.what]);
  }
  if (before.seatRequest?.yours && !after.seatRequest?.yours) {
    notify(after.seat ? words.seatGiven : words.seatRefused);
  }
}

/** What the game's own screen would show. */
function tellFromAfar(before: State, after: State): void {
  const { offer, seat } = after;
  if (after.result && !before.result) notify(words.endedAfar);
  else if (offer && offer.by !== seat && !before.offer && offer.what in prompts.offers) {
    notify(prompts.offers[offer.what](playerName(after, offer.by, sideNames.peek())));
  }
}

/** Turns what happens in a game into sounds, notices and speech. */
export const narrator: SessionEvents = {
  onSound: play,
  onRefused: notifyRefusal,
  onMoveLost: () => notify(words.moveLost),
  onChange(before, after, session) {
    if (after.step !== before.step) tellOfMove(before, after, session.model.view);
    tellOfPeople(before, after);
    if (openGames.isKept(after.game)) tellFromAfar(before, after);
    if (after.result && !before.result) {
      const winner = after.result.winner;
      play(winner && (winner === after.seat || after.mode === "same-screen") ? "win" : "end");
    }
    if (after.next && !before.next && after.seat) goToRematch(after.next);
  },
};
