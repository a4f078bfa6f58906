import { plural } from "../../../kit/en/plural.ts";
import type { Color } from "../../../net/protocol.ts";
import type { Entry } from "../pdn/collection.ts";

/** PDN writes what it does not know as question marks or a star, and books as a side's name. */
const known = (text: string | undefined): text is string =>
  !/^([\s?.*-]*|black|white|red)$/i.test(text ?? "");

export const pdn = {
  title: "Open a PDN file",
  description: "Open a file of checkers or draughts games, step through one, and have it reviewed.",
  intro: "Step through its games, review one or play on. The file is not kept.",
  chooseFile: "Choose a file",
  paste: "Paste text",
  text: "Games in PDN",
  example: "1. 11-15 23-19 2. 8-11 22-17",
  read: "Read the text",
  pasted: "Pasted text",
  rules: "Rules, if not named",
  anyRules: "Automatic",
  reading: "Reading…",
  cannotOpen: "The browser could not open that file.",
  tooLong: (megabytes: number): string =>
    `That is more than ${megabytes} MB. Split it into smaller files.`,
  turnedAway: (status: number): string =>
    status === 413
      ? "That file is too long for this server."
      : `The server could not read the file just now (error ${status}). Please try again.`,

  count: (games: number, unreadable: number): string =>
    plural(games, "game", "games") + (unreadable ? `, of which ${unreadable} cannot be read` : ""),
  search: "Find a player, event or number",
  onlyUnreadable: "Only those that cannot be read",
  earlier: "Earlier games",
  later: "Later games",
  range: (from: number, to: number, of: number): string =>
    of ? `${from} to ${to} of ${of}` : "No game fits",
  /** The side that moves `first` is named first, as in the game's result. */
  players: ({ white, black, event }: Entry, first: Color | undefined, number: number): string => {
    const names = first === "black" ? [black, white] : [white, black];
    if (names.some(known)) return names.map((name) => (known(name) ? name : "?")).join(" – ");
    return known(event) ? event : `Game ${number}`;
  },
  details: ({ white, black, event, date, result, plies = 0 }: Entry, rules = ""): string => {
    const moves = plural(Math.ceil(plies / 2), "move", "moves").replace(" ", "\u00a0");
    const occasion = known(white) || known(black) ? event : "";
    return [occasion, date?.replace(/\.\?+/g, ""), result, rules, moves]
      .filter(known)
      .join("\u00a0· ");
  },
  unreadable: (cause: string): string => `Cannot be read: ${cause}`,

  allGames: "All games",
  tags: "Details",
  tagsTitle: "About this game",
  playedBy: "Rules",
  review: "Review",
};
