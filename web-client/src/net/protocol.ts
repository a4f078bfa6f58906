/** The wire messages that the page uses. A test holds them to protocol/schema.json. */

export type Color = "black" | "white";
export type Seat = 1 | 2;
export type Pair<T> = [T, T];
export type Mode = "computer" | "friend" | "same-screen" | "quick";
export type OfferKind = "draw" | "takeback" | "rematch";

export const levels = ["easy", "medium", "hard", "expert"] as const;
export type Level = (typeof levels)[number];

export const phrases = ["hello", "good-luck", "nice-move", "oops", "thanks", "good-game"] as const;
export type Phrase = (typeof phrases)[number];

/** A board's rows from the top of the screen. */
export type Rows = readonly string[];

export interface Route {
  path: number[];
  takes: number[];
}

export interface Move extends Route {
  crowns?: boolean;
}

export interface Variant {
  id: string;
  name: string;
  size: number;
  men: number;
  first: Color;
  allSquares: boolean;
  algebraic: boolean;
  menJumpBackward: boolean;
  kingsFly: boolean;
  mustTakeMost: boolean;
  liftsAtOnce: boolean;
  crowning: "ends-move" | "at-once" | "only-at-end";
  board: Rows;
}

export interface TimeControl {
  seconds: number | Pair<number>;
  increment: number;
}

export interface Result {
  winner?: Seat | null;
  reason: string;
}

/** What a list of games and a game's state have in common. */
export interface Summary {
  game: string;
  variant: string;
  mode: Mode;
  level?: string | null;
  status: "waiting" | "playing" | "over";
  seat?: Seat | null;
  turn?: Seat | null;
  colors: Pair<Color>;
  board: Rows;
  result?: Result | null;
}

export interface ListedGame extends Summary {
  created: number;
}

export interface State extends Summary {
  type: "state";
  rev: number;
  step: number;
  ply: number;
  counts: Pair<number>;
  moves: Route[];
  forced: boolean;
  last?: Move | null;
  drawIn?: { plies: number; reason: string } | null;
  present: Pair<boolean>;
  watchers?: number;
  offer?: { what: OfferKind; by: Seat } | null;
  next?: string | null;
  clock?: { ms: Pair<number>; running?: Seat | null; increment: number } | null;
  claimInMs?: number | null;
  abortInMs?: number | null;
  seatRequest?: { seat: Seat; number: number; yours?: boolean } | null;
  handedOver?: Pair<boolean> | null;
  reclaim?: Seat | null;
}

export interface Refusal {
  type: "error";
  /** One of the server's codes, `offline` when no answer came, or `too-long` to be sent. */
  code: string;
  message: string;
  game?: string;
}

export interface PositionAnswer {
  type: "position";
  fen: string;
  board: Rows;
  turn: Color;
  forced: boolean;
  moves: (Move & { fen: string })[];
  result?: { winner?: Color | null; reason: string } | null;
}

export interface HintAnswer {
  type: "hint";
  step: number;
  move: Route;
  careless: Route[];
}

export interface Mistake {
  ply: number;
  fen: string;
  lesson: string;
  gives: number;
  takes: number;
  better: Move[];
  punishment: Move[];
}

export interface ReviewAnswer {
  type: "review";
  key: string;
  done: number;
  total: number;
  scores?: number[];
  mistakes?: Mistake[];
}

export type ReviewRequest =
  | { type: "review"; game: string }
  | { type: "review"; variant: string; fen: string; moves: string[] };

export type Message = { id?: number } & (
  | State
  | Refusal
  | PositionAnswer
  | HintAnswer
  | ReviewAnswer
  | { type: "welcome"; token: string; build?: string }
  | { type: "games"; games: ListedGame[]; more?: number }
  | { type: "history"; game: string; step: number; board: Rows; moves: Move[] }
  | { type: "transfer"; secret: string; expiresInMs: number }
  | { type: "said"; game: string; seat: Seat; phrase: string }
  | { type: "unqueued"; reason?: string }
  | { type: "pong" }
  | { type: "queued" }
  | { type: "redeemed" }
  | { type: "forgotten" }
);

export interface NewGame {
  mode: Exclude<Mode, "quick">;
  variant: string;
  fen?: string;
  level?: Level;
  clock?: TimeControl;
}

/** What someone can do in a game, less the game's id. */
export type Action =
  | { type: "open" | "join" | "resign" | "claim" | "reclaim-seat" }
  | { type: "move"; step: number; path: number[] }
  | { type: "offer" | "accept" | "decline"; what: OfferKind; step?: number }
  | { type: "say"; phrase: Phrase }
  | { type: "ask-seat"; seat: Seat }
  | { type: "answer-seat"; request: number; allow: boolean };

export type Request =
  | (Action & { game: string })
  | (NewGame & { type: "create" })
  | { type: "history"; game: string }
  | { type: "hint"; game: string; step: number }
  | ReviewRequest
  | { type: "close"; game: string }
  | { type: "games"; status: "unfinished" | "finished"; limit: number; before?: number }
  | { type: "position"; variant: string; fen?: string; bottom?: Color }
  | { type: "queue"; variant: string }
  | { type: "redeem"; secret: string }
  | { type: "ping" }
  | { type: "unqueue" }
  | { type: "transfer" }
  | { type: "forget" };

interface Answers {
  history: "history";
  hint: "hint";
  review: "review";
  games: "games";
  position: "position";
  queue: "queued";
  unqueue: "unqueued";
  redeem: "redeemed";
  transfer: "transfer";
  forget: "forgotten";
  ping: "pong";
  say: "said";
}

export type AnswerTo<R extends Request> =
  | Refusal
  | Extract<Message, { type: R["type"] extends keyof Answers ? Answers[R["type"]] : "state" }>;
