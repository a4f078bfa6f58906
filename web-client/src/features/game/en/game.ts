import { plural } from "../../../kit/en/plural.ts";
import type { Level, OfferKind, Pair, Phrase } from "../../../net/protocol.ts";

const duration = (seconds: number): string =>
  seconds < 60 ? `${seconds} s` : `${Math.round(seconds / 6) / 10} min`;

/** The server counts 2 for a win and 1 for a draw, where players count 1 and a half. */
const wins = (points: number): string =>
  points === 1 ? "½" : `${Math.floor(points / 2)}${points % 2 ? "½" : ""}`;

/** The word joiner keeps it on one line. */
const tally = (most: number, least: number): string => `${wins(most)}–\u2060${wins(least)}`;

export const game = {
  you: "You",
  friend: "Friend",
  opponent: "Opponent",
  computer: "Computer",
  player: (seat: number): string => `Player ${seat}`,
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" } satisfies Record<
    Level,
    string
  > as Record<string, string>,
  variantButton: (name: string): string => `${name} rules`,
  piecesLeft: "left",
  here: "here",
  away: "away",
  clockOf: (name: string): string => `Clock: ${name}`,
  lowTime: "Your time is running low.",

  yourTurn: "Your turn",
  turnOf: (name: string): string => `${name}’s turn`,
  waitingForFriend: "Waiting for a friend",
  youWin: "You win!",
  wins: (name: string): string => `${name} wins`,
  drawn: "It’s a draw",
  aborted: "Game cancelled",
  notCounted: "It ended before both sides had moved, so it does not count.",
  losses: {
    "no-pieces": { you: "You have no pieces left.", they: (name) => `${name} has no pieces left.` },
    blocked: { you: "Your pieces are all blocked.", they: (name) => `${name} cannot move.` },
    resigned: { you: "You resigned.", they: (name) => `${name} resigned.` },
    time: { you: "Your time ran out.", they: (name) => `${name} ran out of time.` },
    abandoned: { you: "You were away too long.", they: (name) => `${name} left the game.` },
  } as Record<string, { you: string; they(name: string): string }>,
  draws: {
    "no-progress": "Only kings moved for too long, with no capture.",
    repetition: "The same position came up three times.",
    ending: "Neither side won this ending in time.",
    agreed: "Both players agreed to it.",
  } as Record<string, string>,
  onePieceEach: "Each side has only one piece left.",

  levelAt: (points: number): string => `Level at ${tally(points, points)}.`,
  youLead: (most: number, least: number): string => `You lead ${tally(most, least)}.`,
  leads: (name: string, most: number, least: number): string =>
    `${name} leads ${tally(most, least)}.`,

  firstHint: "Tap a ringed piece, then where it should go.",
  drawIn: (moves: number): string =>
    `Without progress, a draw in ${plural(moves, "move", "moves")}`,
  moveWaiting: "Your move will be sent when you are back online.",
  moveLost: "Your move was not played.",
  lookingAt: (ply: number): string =>
    ply ? `Looking back at move ${Math.ceil(ply / 2)}` : "Looking back at the start",
  onlyWatching: "You are watching this game.",
  watchingComputer: "You are watching a game against the computer.",
  /** Each move is the squares of its route. */
  takenBack: (moves: string[][]): string =>
    `Taken back: ${moves.map((squares) => squares.join(" to ")).join(", and ")}.`,
  hopsUndone: "The piece is back where its chain began.",
  reopened: "The game goes on.",
  endedAfar: "The game that you left has ended.",
  gameStarted: "A game of yours has begun.",
  rematchStarted: "The rematch has begun.",
  seatAskedAfar: "Someone wants your friend’s seat. Go to the game to answer.",
  friendArrived: (name = "Your friend"): string => `${name} is here.`,
  declined: {
    draw: "Your offer of a draw was declined.",
    takeback: "Your takeback was declined.",
    // It may also have been withdrawn by a new game in another tab.
    rematch: "Your offer of a rematch no longer stands.",
  } satisfies Record<OfferKind, string>,
  offerWithdrawn: "The offer was withdrawn.",
  seatRequest: {
    given: "The seat is yours.",
    refused: "You were not given the seat.",
    dropped: "Your request ended when the connection dropped. Please ask again.",
  },
  handedOver: (side: string): string => `${side}’s seat has changed hands.`,

  backToGame: "Back to game",
  otherGame: "Other game",

  actions: "Game actions",
  hint: "Hint",
  undo: "Undo",
  takeback: "Take back",
  draw: "Draw",
  resign: "Resign",
  say: "Say",
  flip: "Flip",
  resignTitle: "Resign this game?",
  resignText: (winner: string): string => `The game ends, and ${winner} wins.`,
  callOff: "Call off",
  callOffTitle: "Call this game off?",
  callOffText: "It ends with no result, and nobody loses.",
  drawTitle: "Agree to a draw?",
  drawText: "The game ends with no winner.",
  keepPlaying: "Keep playing",
  sayTitle: "Say something",
  phrases: {
    hello: "Hello!",
    "good-luck": "Good luck!",
    "nice-move": "Nice move!",
    oops: "Oops!",
    thanks: "Thanks!",
    "good-game": "Good game!",
  } satisfies Record<Phrase, string> as Record<string, string>,
  says: (name: string, phrase: string): string => `${name}: ${phrase}`,

  moves: "Moves",
  noMoves: "The moves will be listed here.",
  toStart: "Go to the start",
  stepBack: "Previous move",
  stepForward: "Next move",
  toLatest: "Go to the latest move",
  typeMove: "Type a move",
  typeExample: (example: string): string => `Type a move, like ${example}`,
  playTyped: "Play",
  rules: "Rules",
  download: "Download PDN",
  shareGame: "Share game",
  shareTitle: "Let others watch",
  gameLink: "Link to this game",
  nudgeText: "It’s your turn in our game of checkers.",
  watchers: (count: number): string => `${count} watching`,

  inviteTitle: "Invite a friend",
  inviteText: "Send this link. The game starts when they tap Join.",
  inviteLink: "Invitation link",
  inviteKeeps: "You can close this tab: the game waits in My games.",
  ownTitle: "This is your own invitation",
  ownText: "It works. Your friend will see a Join button here.",
  takeOtherSeat: "Take the other seat in this tab",
  tryOtherSeat: "Try the other seat",
  otherSeatTitle: "Play both sides yourself?",
  otherSeatText: "This uses up the link. A friend who opens it afterwards can only watch.",
  otherSeatYes: "Use up the link",
  cancelGame: "Cancel the game",
  invitedTitle: (host?: string): string =>
    host ? `${host} invites you to play checkers` : "You’re invited to play checkers",
  youPlay: (side: string, first: boolean): string =>
    `You play ${side}, and ${first ? "move" : "your friend moves"} first.`,
  join: "Join",
  hostAway: "Your friend is away just now. You can join, and the game will wait.",
  untimed: "No clock",
  youAndFriend: ["you", "your friend"],
  timeControl: ([one, other]: Pair<number>, increment: number, whose: string[]): string =>
    (one === other
      ? `${duration(one)} each`
      : `${duration(one)} for ${whose[0]}, ${duration(other)} for ${whose[1]}`) +
    (increment ? `, plus ${increment} s a move` : ""),
};
