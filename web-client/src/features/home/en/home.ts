import { plural } from "../../../kit/en/plural.ts";
import type { Mode, TimeControl } from "../../../net/protocol.ts";

export const home = {
  title: "Play checkers",
  free: "Free, with no sign-up.",
  tagline: "Pick a way to play, or just move a piece.",
  boardLabel: "Board. Move a piece to start a game against the computer.",
  ways: {
    computer: { name: "The computer", detail: "You move first" },
    friend: { name: "A friend", detail: "Send a link" },
    quick: { name: "Quick match", detail: "Meet someone who is online" },
    "same-screen": { name: "One screen", detail: "Two players on this device" },
  } satisfies Record<Mode, { name: string; detail: string }>,
  level: "Level",
  seatLabel: "Who moves first",
  seats: { 1: "I do", 2: "They do", random: "Draw lots" },
  seatDetails: { 1: undefined, 2: "You move second", random: "First move by lot" },

  variantTitle: "Choose the rules",
  change: "Change",
  backTo: (name: string): string => `Back to ${name} rules`,

  clockTitle: "Clock",
  clockButton: (clock: TimeControl | null): string => {
    if (!clock) return "No clock";
    const minutes = [clock.seconds].flat().map((seconds) => Math.round(seconds / 6) / 10);
    return `${minutes.join("/")} + ${clock.increment}`;
  },
  clockHelp: "Minutes for each player + seconds added for each move.",
  customClock: "Your own times",
  yourMinutes: "Your minutes",
  theirMinutes: "Friend’s minutes",
  increment: "Seconds a move",
  useClock: "Use these times",

  searching: "Looking for an opponent…",
  searchingFor: (variant: string): string => `${variant} rules. 10 min each, plus 5 s a move.`,
  lonely: "Nobody has come yet. We will keep looking, and switch when someone comes.",
  searchPaused: "Waiting for a connection…",
  searchResumes:
    "The server is out of reach, so nobody can be found. The search goes on when it is back.",
  playMeanwhile: "Play the computer meanwhile",
  cancelSearch: "Cancel search",

  waitingForYou: "Waiting for you",
  awaitedBoardLabel: (name: string): string => `Go to your game against ${name}`,
  myGames: "My games",
  moreGames: "Show more",
  awaited: (count: number): string => `(${count}) Your turn`,
  awaitedIn: (count: number): string => `Your turn in ${plural(count, "game", "games")}`,
  against: {
    computer: "Computer",
    friend: "Friend",
    quick: "Quick match",
    "same-screen": "One screen",
  } satisfies Record<Mode, string>,

  practice: { puzzles: "Puzzles", setup: "Set up a position", pdn: "Open a PDN file" },

  transfer: "Continue on another device",
  transferWarning:
    "This is not an invitation. Whoever opens it can play all your games as you, so keep it to yourself.",
  transferLink: "Private link for your other device",
  transferLasts: (minutes: number): string => `It works once, within ${minutes} minutes.`,
  pasteLabel: "Paste a link from your other device",
  openPasted: "Open",
  notALink: "That is not a link to your games or to a game. Copy the whole link, and try again.",
  redeemTitle: "Bring your games here?",
  redeemText:
    "Go on only if you made this link on your other device. Its games will be added to the ones here, and new games will show on both.",
  redeem: "Bring my games",
  redeemed: "Your games are here.",
  redeemSpent: "That link has been used or has expired. Make a new one on your other device.",
  notNow: "Not now",

  forget: "Forget me",
  forgetTitle: "Forget this browser?",
  forgetText:
    "The server will no longer know this browser, and you will lose your name and your seats here for good. Your opponents keep their games.",
  forgotten: "This browser has been forgotten.",
};
