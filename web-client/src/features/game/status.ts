import type { SideNames } from "../../board/words.ts";
import type { Seat, State, Summary } from "../../net/protocol.ts";
import { isMyTurn, ofSeat, otherSeat } from "./seats.ts";
import { game as words } from "./words.ts";

const isYou = (game: Summary, seat: Seat): boolean =>
  game.seat === seat && game.mode !== "same-screen";

/** What the viewer calls whoever has `seat`. A computer is always called one. */
export function playerName(game: Summary, seat: Seat, sides: SideNames): string {
  if (game.mode === "same-screen") return words.player(seat);
  if (game.mode === "computer" && seat === 2) return words.computer;
  if (!game.seat) return sides[ofSeat(game.colors, seat)];
  if (game.seat === seat) return words.you;
  return game.mode === "friend" ? words.friend : words.opponent;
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
