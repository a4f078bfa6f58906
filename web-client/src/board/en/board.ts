import type { Color } from "../../net/protocol.ts";
import type { Rejection } from "../rejection.ts";
import type { Occupant } from "../squares.ts";

/** What each side is called, which follows how its pieces look. */
export type SideNames = Record<Color, string>;

export const board = {
  label: "Board",
  sides: {
    wood: { black: "Black", white: "White" },
    classic: { black: "Black", white: "Red" },
  },
  keys: "Arrow keys move between squares. Enter picks a piece up or puts it down. Escape lets it go.",
  piece: ({ color, king }: Occupant, sides: SideNames): string =>
    `${sides[color].toLowerCase()} ${king ? "king" : "man"}`,
  empty: "empty",
  jumped: "jumped",
  canMove: "can move",
  canJump: "can jump",
  target: "move here",
  held: (targets: string[]): string => `In hand. It can go to ${targets.join(" or ")}.`,
  moved: (side: string, squares: string[], taken: string[], crowns: boolean): string =>
    `${side} ${taken.length ? "jumped" : "moved"} from ${squares.join(" to ")}` +
    `${taken.length ? `, taking ${taken.join(" and ")}` : ""}${crowns ? ", and was crowned" : ""}.`,
  forced: "Jumps are forced",
  takeMost: (count: number): string => `Jumps are forced: take the most, ${count} pieces`,
  keepJumping: "Keep jumping",
  keepJumpingMost: (left: number): string => `Keep jumping: ${left} more to take`,
  rejections: {
    "not-now": "It is not your turn yet.",
    "pick-a-piece": "First tap a piece with a ring round it.",
    "not-yours": "That piece is the other side’s.",
    blocked: "That piece has no free square to go to.",
    "must-jump": "Jumps are forced: a ringed piece must jump.",
    "must-take-most": "You must take the most: use a ringed piece.",
    "take-most-this-way": "You must take the most: tap a marked square.",
    "land-to-go-on": "The king must land where it can go on jumping.",
    "land-to-take-most": "The king must land where it can go on and take the most.",
    "chain-goes-on": "This chain must go on: tap a marked square.",
    "hop-by-hop": "One hop at a time: tap a marked square.",
    "light-square": "Pieces stay on the dark squares.",
    occupied: "A piece can land only on an empty square.",
    backward: "Men do not move backward. Only kings do.",
    "not-diagonal": "Pieces move diagonally.",
    "not-straight": "Here pieces move straight, not diagonally.",
    "too-far": "Too far: it moves one square unless it jumps.",
    "in-the-way": "Another piece is in the way.",
    "no-such-move": "That is not one of your moves.",
    ambiguous: "Several chains fit. Type every square.",
  } satisfies Record<Rejection, string>,
};
