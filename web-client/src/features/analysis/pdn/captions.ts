import * as words from "#words/pdn";
import { causeText } from "../../../kit/refusal.ts";
import type { Color } from "../../../net/protocol.ts";
import { dateLocale } from "../../home/day.ts";
import type { Entry } from "./collection.ts";
import { dateOf } from "./date.ts";

/** PDN writes what it does not know as question marks or a star, and books as a side's name. */
export const isKnown = (text: string | undefined): text is string =>
  !/^([\s?.*-]*|black|white|red)$/i.test(text ?? "");

export const countOf = (games: number, unreadable: number): string =>
  unreadable ? words.countWithFaults({ games, unreadable }) : words.count({ games });

/** The side that moves `first` is named first, as in the game's result. */
export function titleOf(entry: Entry, first: Color | undefined, number: number): string {
  const { white, black, event } = entry;
  const names = first === "black" ? [black, white] : [white, black];
  if (names.some(isKnown)) return names.map((name) => (isKnown(name) ? name : "?")).join(" – ");
  return isKnown(event) ? event : words.numbered({ number: String(number) });
}

/** Why a game cannot be read, if it cannot. */
export function faultOf(entry: Entry | undefined): string | undefined {
  if (!entry?.error) return undefined;
  const fault = { line: String(entry.line), why: causeText(entry, entry.error) };
  return entry.guessed ? words.unreadableGuess(fault) : words.unreadable(fault);
}

export function detailsOf(entry: Entry, rules = ""): string {
  const { white, black, event, date, result, plies = 0 } = entry;
  const occasion = isKnown(white) || isKnown(black) ? event : "";
  const length = words.length({ moves: Math.ceil(plies / 2) });
  return [occasion, date && dateOf(date, dateLocale()), result, rules, length]
    .filter(isKnown)
    .join("\u00a0· ");
}
