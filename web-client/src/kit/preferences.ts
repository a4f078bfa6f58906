import type { Level, Seat, TimeControl } from "../net/protocol.ts";
import { browserStorage } from "../platform/storage.ts";

export const themes = ["wood", "classic"] as const;
export type Theme = (typeof themes)[number];

/** The choices that this browser remembers. */
export const preferences = {
  theme: browserStorage.signal<Theme>("theme", "wood"),
  sound: browserStorage.signal("sound", true),
  numbers: browserStorage.signal("numbers", false),
  phrases: browserStorage.signal("phrases", true),
  warnings: browserStorage.signal("warnings", false),
  variant: browserStorage.signal("variant", "english"),
  level: browserStorage.signal<Level>("level", "easy"),
  clock: browserStorage.signal<TimeControl | null>("clock", null),
  seat: browserStorage.signal<Seat | "random">("seat", 1),
  /** A first visitor is shown fewer choices. */
  hasPlayed: browserStorage.signal("hasPlayed", false),
  /** The invitation at which a name was asked for. */
  askedNameIn: browserStorage.signal("askedNameIn", ""),
  /** The latest games whose board was turned round. */
  flipped: browserStorage.signal<string[]>("flipped", []),
};
