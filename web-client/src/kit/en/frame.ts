import type { Refusal } from "../../net/protocol.ts";

const refusals: Record<string, string> = {
  offline: "The server cannot be reached just now. Please try again.",
  "too-long": "That is too long for the server to take.",
  "rate-limited": "That was a little fast. Please try again in a moment.",
  "no-such-game": "That game is no longer here.",
  "not-seated": "Only the players can do that.",
  stale: "The game moved on before that arrived.",
  "not-playing": "The game is not in play.",
  "not-your-turn": "It is not your turn.",
  "illegal-move": "That move is not allowed.",
  "game-full": "Someone took the seat first. You can watch.",
};

/** What surrounds every screen. */
export const frame = {
  titled: (title: string): string => `${title} · Crownhead`,
  howToPlay: "How to play",
  guides: "Guides",
  close: "Close",
  cancel: "Cancel",
  loading: "Loading…",
  reconnecting: "Reconnecting…",
  loadFailed: "This could not be loaded. Check your connection and reload the page.",
  /** Codes with many causes keep the server's own words, which name the cause. */
  refusal: ({ code, message }: Refusal): string => refusals[code] ?? message,

  missingPage: "There is no such page",
  missingPageText: "The address may have been mistyped or cut short.",
  missingGame: "There is no such game",
  missingGameText:
    "The link may have been cut short, or the game may have expired. Ask for the link again, or start a new game.",
  startPlaying: "Play checkers",

  phrases: "Show phrases from players",

  copy: "Copy link",
  copied: "Copied",
  copyFailed: "The link is selected. Copy it with your browser’s own command.",
  share: "Share",
  showCode: "QR code",
  codeLabel: "QR code of the link",
  localOnly: "This link works on this computer only.",
  localOnlyFix: [
    "To open it to your network, start the server with ",
    " (or have it listen on 0.0.0.0), then visit it by this computer’s network address.",
  ],
  lanCommand: "./dev serve --lan",
};
