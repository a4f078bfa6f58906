import * as game from "#words/game";
import * as words from "#words/prompts";
import type { Sides } from "../../kit/sides.ts";
import { type Side, wordFor } from "../../kit/terms.ts";
import type { Action, NewGame, Seat, State } from "../../net/protocol.ts";
import {
  hasMoved,
  isMyTurn,
  isRemote,
  mustAnswerVisitor,
  ofSeat,
  otherSeat,
  seats,
  waitsForFriend,
} from "./seats.ts";
import type { NextStep } from "./session.ts";
import { opponentIn } from "./status.ts";

export interface Choice {
  label: string;
  /** A request to the server, or something that the page does itself. */
  does:
    | Action
    | { type: "want-seat"; seat: Seat | undefined }
    | { type: "start"; game: NewGame }
    | "go-home"
    | "go-to-rematch"
    | "go-to-review"
    | "go-to-standings"
    | "search-again"
    | "go-live"
    | "accept-push"
    | "decline-push"
    | "nudge";
}

/** The one question or piece of news that the game has for its viewer. The first choice leads. */
export interface Prompt {
  text: string;
  choices: Choice[];
  /** No choice leads: the viewer has only to wait. */
  quiet?: boolean;
  /** Its text changes each second, so a screen reader should not follow it. */
  ticking?: boolean;
  /** It comes unasked and needs an answer, so it must be seen. */
  pressing?: boolean;
  /** A sentence on the rules comes with it, since they are not the viewer's usual ones. */
  withRules?: boolean;
}

export interface Circumstances {
  /** Time since the state came. */
  elapsedMs: number;
  lookingBack: boolean;
  wantedSeat: Seat | undefined;
  sides: Sides;
  showsPhrases: boolean;
  /** Notifications could be switched on, and the viewer has not said no. */
  offersPush: boolean;
  nextStep: NextStep | undefined;
  /** The viewer keeps trying to decline a jump. */
  tellsOfCasual: boolean;
  /** The variant that the viewer has on their home page. */
  usualVariant: string;
}

const news = (text: string): Prompt => ({ text, choices: [] });
const standings: Choice = { label: game.standings, does: "go-to-standings" };
const secondsLeft = (ms: number, elapsedMs: number): number => Math.ceil((ms - elapsedMs) / 1000);

export function promptFor(state: State, around: Circumstances): Prompt | undefined {
  if (state.reclaim) {
    const choice: Choice = { label: words.reclaim, does: { type: "reclaim-seat" } };
    return { text: words.seatWasGiven, choices: [choice] };
  }
  const question = state.seat ? questionFor(state, state.seat, around) : undefined;
  if (question) {
    const text = `${missedPhrases(state, around)} ${question.text}`.trimStart();
    return { ...question, text, pressing: question.choices.length > 0 };
  }
  if (state.status === "over") {
    const end = afterTheEnd(state);
    if (around.nextStep && !state.next) {
      const { text, label, game } = around.nextStep;
      return { text, choices: [{ label, does: { type: "start", game } }, ...end.choices] };
    }
    return { ...end, text: end.text || missedPhrases(state, around) };
  }
  if (around.lookingBack) {
    return { text: words.lookingBack, choices: [{ label: words.goLive, does: "go-live" }] };
  }
  const yours = isMyTurn(state);
  const firstMoveInMs = state.abortInMs ?? (yours ? state.forfeitInMs : undefined);
  if (firstMoveInMs != null) {
    const seconds = Math.max(0, secondsLeft(firstMoveInMs, around.elapsedMs));
    const withRules = yours && state.variant !== around.usualVariant;
    return { ...news(words.abortIn({ seconds, yours })), ticking: true, withRules };
  }
  if (!state.seat) return forVisitor(state, around);
  if (around.tellsOfCasual) return casualTip(state);
  return ownOffer(state) ?? betweenMoves(state, state.seat, around);
}

/** It does not invite anyone to walk out on another person. */
function casualTip({ mode, level, seat, drawnPlies }: State): Prompt {
  if (mode !== "computer" && mode !== "same-screen") return news(words.casualTip);
  const game: NewGame = {
    mode,
    variant: "casual",
    ...(level && { level }),
    ...(mode === "computer" && seat && { seat }),
    ...(drawnPlies && { opening: "drawn" }),
  };
  const choices: Choice[] = [{ label: words.playCasual, does: { type: "start", game } }];
  return { text: words.casualTip, choices, quiet: true };
}

function missedPhrases(state: State, { showsPhrases, sides }: Circumstances): string {
  const phrases = (state.missed ?? []).flatMap((phrase) => wordFor(game.phrases, phrase) ?? []);
  if (!showsPhrases || !phrases.length) return "";
  return words.missed({ player: opponentIn(state, sides), phrases: phrases.join(" ") });
}

/** What keeps a slow game going. Notifications are offered once the viewer has a reply to wait for. */
function betweenMoves(state: State, seat: Seat, around: Circumstances): Prompt | undefined {
  const missed = missedPhrases(state, around);
  if (!waitsForFriend(state)) return missed ? news(missed) : undefined;
  const away = !ofSeat(state.present, otherSeat(seat));
  if (around.offersPush && !missed && hasMoved(state) && (away || !state.clock)) {
    return {
      text: words.offerPush,
      choices: [
        { label: words.acceptPush, does: "accept-push" },
        { label: words.declinePush, does: "decline-push" },
      ],
      quiet: true,
    };
  }
  if (!away) return missed ? news(missed) : undefined;
  const text = missed || words.isAway({ player: opponentIn(state, around.sides) });
  return { text, choices: [{ label: words.nudge, does: "nudge" }], quiet: true };
}

function ownOffer({ offer, seat }: State, ...exits: Choice[]): Prompt | undefined {
  if (!offer || offer.by !== seat) return undefined;
  const withdraw: Choice = { label: words.withdraw, does: { type: "withdraw", what: offer.what } };
  return { text: words.youOffered[offer.what], choices: [withdraw, ...exits], quiet: true };
}

function questionFor(state: State, seat: Seat, around: Circumstances): Prompt | undefined {
  const { seatRequest, offer, claimInMs, step } = state;
  const player = opponentIn(state, around.sides);
  if (seatRequest && mustAnswerVisitor(state)) {
    const answer = { type: "answer-seat", request: seatRequest.number } as const;
    return {
      text: words.seatAskedFor({ code: seatRequest.code ?? "" }),
      choices: [
        { label: words.allow, does: { ...answer, allow: true } },
        { label: words.refuse, does: { ...answer, allow: false } },
      ],
    };
  }
  const wait = claimInMs == null ? undefined : secondsLeft(claimInMs, around.elapsedMs);
  if (wait !== undefined && wait <= 0) {
    return {
      text: words.left({ player }),
      choices: [{ label: words.claim, does: { type: "claim" } }],
    };
  }
  if (offer && offer.by !== seat && offer.what in game.offers) {
    const { what } = offer;
    return {
      text: game.offers[what]({ player }),
      choices: [
        { label: words.accept, does: { type: "accept", what, step } },
        { label: words.decline, does: { type: "decline", what, step } },
      ],
    };
  }
  return wait ? { ...news(words.claimIn({ player, seconds: wait })), ticking: true } : undefined;
}

function afterTheEnd(state: State): Prompt {
  const home: Choice = { label: words.newGame, does: "go-home" };
  const review: Choice = { label: words.review, does: "go-to-review" };
  const exits = state.ply - (state.drawnPlies ?? 0) > 1 ? [review, home] : [home];
  const lead = (label: string, does: Choice["does"]): Prompt => ({
    text: "",
    choices: [{ label, does }, ...exits],
  });
  if (state.tournament) return { text: "", choices: [standings, ...exits.slice(0, -1)] };
  if (state.next) return lead(words.toRematch, "go-to-rematch");
  if (!state.seat) return { text: "", choices: exits };
  if (state.result?.reason === "aborted") {
    if (state.mode === "quick") return lead(words.searchAgain, "search-again");
    return { text: "", choices: [home] };
  }
  if (state.mode === "quick" && state.result?.reason === "abandoned") {
    return lead(words.searchAgain, "search-again");
  }
  const label = isRemote(state) ? words.rematch : words.playAgain;
  return ownOffer(state, ...exits) ?? lead(label, { type: "offer", what: "rematch" });
}

function forVisitor(state: State, { wantedSeat, sides }: Circumstances): Prompt | undefined {
  const { seatRequest, present } = state;
  if (state.tournament) return { text: "", choices: [standings], quiet: true };
  if (state.mode !== "friend") return undefined;
  const want = (label: string, seat?: Seat): Choice => ({
    label,
    does: { type: "want-seat", seat },
  });
  const cancel = want(words.cancel);
  const wait = (text: string): Prompt => ({ text, choices: [cancel], quiet: true });
  if (seatRequest?.yours) {
    const asked = ofSeat(present, otherSeat(seatRequest.seat))
      ? words.seatAsked
      : words.seatAskedOfAbsent;
    return wait(asked({ code: seatRequest.code ?? "" }));
  }
  const sideOf = (seat: Seat): Side => sides[ofSeat(state.colors, seat)];
  if (!wantedSeat) {
    const choices = seats.map((seat) => want(words.askFor({ side: sideOf(seat) }), seat));
    return { text: words.lostSeat, choices, quiet: true };
  }
  const side = sideOf(wantedSeat);
  if (ofSeat(present, wantedSeat)) return wait(words.seatInUse({ side }));
  if (seatRequest) return wait(words.seatAskedByAnother);
  return { text: words.seatFree({ side }), choices: [want(words.askForSeat, wantedSeat), cancel] };
}
