import * as language from "#words/language";
import type { Level, Seat, TimeControl } from "../net/protocol.ts";
import { browserStorage } from "../platform/storage.ts";

export const themes = ["wood", "classic"] as const;
export type Theme = (typeof themes)[number];

// An earlier release kept no such mark, so its players are known by a token without one.
const hasPlayed = browserStorage.signal("hasPlayed", Boolean(browserStorage.read("token")));

/** The choices that this browser remembers. */
export const preferences = {
  theme: browserStorage.signal<Theme>("theme", "wood"),
  sound: browserStorage.signal("sound", true),
  numbers: browserStorage.signal("numbers", false),
  phrases: browserStorage.signal("phrases", true),
  warnings: browserStorage.signal("warnings", false),
  noRings: browserStorage.signal("noRings", false),
  onlyCapture: browserStorage.signal("onlyCapture", false),
  anyRules: browserStorage.signal("anyRules", false),
  /** The date until which the server will notify this browser of a person who waits. */
  alertUntil: browserStorage.signal("alertUntil", 0),
  /** A first visitor starts with the game of their language's country. */
  variant: browserStorage.signal("variant", hasPlayed.peek() ? "english" : language.variant),
  level: browserStorage.signal<Level>("level", "easy"),
  clock: browserStorage.signal<TimeControl | null>("clock", null),
  seat: browserStorage.signal<Seat | "random">("seat", 1),
  drawnOpening: browserStorage.signal("drawnOpening", false),
  /** How often the player has tried not to jump in English. */
  declinedJumps: browserStorage.signal("declinedJumps", 0),
  /** Until then, the variant follows the language. */
  hasPlayed,
  /** The invitation at which a name was asked for. */
  askedNameIn: browserStorage.signal("askedNameIn", ""),
  /** The latest games whose board was turned round. */
  flipped: browserStorage.signal<string[]>("flipped", []),
};

hasPlayed.subscribe((played) => {
  // A first visitor is marked at once, before they are given a token.
  if (!played) browserStorage.write("hasPlayed", false);
  // A variant that has been played is a choice, which a change of language must not undo.
  else browserStorage.write("variant", preferences.variant.peek());
});
