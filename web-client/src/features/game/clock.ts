import type { Seat, State } from "../../net/protocol.ts";
import { ofSeat } from "./seats.ts";

export const lowTimeMs = 20_000;

/** A seat's time, `elapsedMs` after the state that gave `clock`. Only the server calls a flag. */
export function timeLeft(
  clock: NonNullable<State["clock"]>,
  seat: Seat,
  elapsedMs: number,
): number {
  return Math.max(0, ofSeat(clock.ms, seat) - (clock.running === seat ? elapsedMs : 0));
}

/** `1:05:00`, `4:59`, and tenths in the last ten seconds. */
export function clockFace(ms: number): string {
  const two = (value: number): string => String(value % 60).padStart(2, "0");
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
  const tenths = ms < 10_000 ? `.${Math.floor(ms / 100) % 10}` : "";
  return `${minutes}:${two(seconds)}${tenths}`;
}
