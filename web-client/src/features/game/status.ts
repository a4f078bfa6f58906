import type { SideNames } from "../../board/words.ts";
import { isolate } from "../../kit/isolate.ts";
import type { Seat, State, Summary } from "../../net/protocol.ts";
import { emptySeat, isMyTurn, nearSeat, ofSeat, otherSeat } from "./seats.ts";
import { game as words } from "./words.ts";

const isYou = (game: Summary, seat: Seat): boolean =>
  game.seat === seat && game.mode !== "same-screen";

/** The name that the player in `seat` has given, ready to go into a sentence. */
export function givenName({ names }: Summary, seat: Seat): string | undefined {
  const name = names && ofSeat(names, seat);
  return name ? isolate(name) : undefined;
}

/** What the viewer calls whoever has `seat`. A computer is always called one. */
export function playerName(game: Summary, seat: Seat, sides: SideNames): string {
  if (game.mode === "same-screen") return words.player(seat);
  if (game.mode === "computer" && seat === emptySeat(game)) return words.computer;
  if (game.seat === seat) return words.you;
  const unnamed = game.mode === "friend" ? words.friend : words.opponent;
  return givenName(game, seat) ?? (game.seat ? unnamed : sides[ofSeat(game.colors, seat)]);
}

export const opponentName = (game: Summary, sides: SideNames): string =>
  playerName(game, otherSeat(nearSeat(game)), sides);

/** How a run of rematches stands, if the game is part of one. */
export function standing(game: State, sides: SideNames): string {
  if (!game.score) return "";
  const [first, second] = game.score;
  if (first === second) return words.levelAt(first);
  const leader = first > second ? 1 : 2;
  const [most, least] = [Math.max(first, second), Math.min(first, second)];
  if (isYou(game, leader)) return words.youLead(most, least);
  return words.leads(playerName(game, leader, sides), most, least);
}

/** Whose turn it is, or who won. */
export function headline(game: Summary, sides: SideNames): string {
  const { status, result, turn } = game;
  if (status === "waiting") return words.waitingForFriend;
  if (result?.winner) {
    return isYou(game, result.winner)
      ? words.youWin
      : words.wins(playerName(game, result.winner, sides));
  }
  if (result || !turn) return result?.reason === "aborted" ? words.aborted : words.drawn;
  if (isMyTurn(game) && game.mode !== "same-screen") return words.yourTurn;
  return words.turnOf(playerName(game, turn, sides));
}

/** Why the game ended. */
export function verdict(game: State, sides: SideNames): string {
  if (!game.result) return "";
  const { winner, reason } = game.result;
  if (reason === "aborted") return words.notCounted;
  if (reason === "ending" && game.counts.every((count) => count === 1)) return words.onePieceEach;
  if (!winner) return words.draws[reason] ?? "";
  const loser = otherSeat(winner);
  const wording = words.losses[reason];
  return (isYou(game, loser) ? wording?.you : wording?.they(playerName(game, loser, sides))) ?? "";
}
