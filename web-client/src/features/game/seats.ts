import type { Color, Pair, Seat, Summary } from "../../net/protocol.ts";

export const seats: Seat[] = [1, 2];

export const otherSeat = (seat: Seat): Seat => (seat === 1 ? 2 : 1);

export const ofSeat = <T>(pair: Pair<T>, seat: Seat): T => (seat === 1 ? pair[0] : pair[1]);

/** The seat at the bottom of the receiver's board. */
export const nearSeat = (game: Summary): Seat => game.seat ?? 1;

export const bottomColor = (game: Summary): Color => ofSeat(game.colors, nearSeat(game));

/** Two people on two devices, who must ask each other and wait for each other. */
export const isRemote = (game: Summary): boolean => game.mode === "friend" || game.mode === "quick";

export function isMyTurn(game: Summary): boolean {
  if (game.status !== "playing" || !game.seat) return false;
  return game.mode === "same-screen" || game.turn === game.seat;
}
