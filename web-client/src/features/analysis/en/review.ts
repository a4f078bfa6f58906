import { plural } from "../../../kit/en/plural.ts";
import { moveNumber } from "./study.ts";

/** A side as a sentence speaks of it. */
export interface Who {
  name: string;
  whose: string;
  is: string;
  can: string;
}

/** A mistake's facts, with its moves in notation. */
interface Facts {
  gives: number;
  takes: number;
  played: string;
  better: string[];
  punishment: string[];
  mover: Who;
  other: Who;
}

const numbers = ["no", "one", "two", "three", "four", "five", "six", "seven"];
const spelled = (count: number): string => numbers[count] ?? String(count);
const pieces = (count: number): string => (count > 1 ? `${spelled(count)} pieces` : "a piece");
const gain = ({ gives, takes }: Facts): string =>
  gives ? `a ${spelled(takes)}-for-${spelled(gives)}` : pieces(takes);
const starting = ([reply]: string[]): string => (reply ? `, starting with ${reply}` : "");
const instead = ({ better }: Facts): string => `${better[0]} was better.`;

const lostGround = (facts: Facts): string =>
  `let ${facts.other.name} gain ground. ${instead(facts)}`;

const lessons: Record<string, (facts: Facts) => string> = {
  "allowed-shot": (facts) =>
    `allowed ${gain(facts)}${starting(facts.punishment)}. ${instead(facts)}`,
  "lost-piece": (facts) =>
    `gave away ${pieces(facts.takes - facts.gives)} for nothing. ${instead(facts)}`,
  "allowed-crowning": (facts) => `let ${facts.other.name} through to get a king. ${instead(facts)}`,
  "allowed-win": (facts) =>
    `let ${facts.other.name} force a win${starting(facts.punishment)}. ${instead(facts)}`,
  "missed-shot": (facts) =>
    `missed ${facts.gives ? "" : "a chance to win "}${gain(facts)}${starting(facts.better)}.`,
  "missed-win": (facts) => `missed a forced win${starting(facts.better)}.`,
};

export const review = {
  title: "Game review",
  description: "See who stood better, and the moves that decided the game.",
  toGame: "To the game",
  working: "Going over the game…",
  graph: "Who stood better",
  you: { name: "you", whose: "Your", is: "You are", can: "You can" } satisfies Who,
  side: (name: string): Who => ({ name, whose: `${name}’s`, is: `${name} is`, can: `${name} can` }),
  /** `lead` is in hundredths of a man, of either sign, and `side` has it. */
  standing: (lead: number, side: Who): string => {
    const size = Math.abs(lead);
    if (size >= 10_000) return `${side.can} force a win`;
    if (size >= 200) return `${side.is} well ahead`;
    if (size >= 80) return `${side.is} ahead`;
    return size >= 30 ? `${side.is} a little ahead` : "About level";
  },
  deciding: "The moves that decided the game",
  summary: (count: number): string =>
    count
      ? `This game had ${plural(count, "turning point", "turning points")}.`
      : "No single move turned this game.",
  moveAt: (ply: number): string => `Move ${moveNumber(ply)}`,
  marked: (name: string): string => `${name}?`,
  lesson: (lesson: string, facts: Facts): string =>
    `${facts.mover.whose} ${facts.played} ${(lessons[lesson] ?? lostGround)(facts)}`,
  yourTry: "Play the better move: the green arrow.",
  show: { better: "Better move", played: "Played move" },
  showing: {
    better: "The better move, and what follows.",
    played: "The move played, and its best answer.",
  },
  tryAgain: "Try again from here",
};
