import type { Side } from "../../kit/terms.ts";
import type { NewGame } from "../../net/protocol.ts";
import type { Exercise } from "./exercise.ts";

/** What a paragraph can mention: the second colour as it looks, and the labels of some controls. */
export interface Mentions {
  side: Side;
  oneScreen: string;
  flip: string;
  undo: string;
  myGames: string;
  tournament: string;
  settings: string;
  transfer: string;
}

export type Paragraph = string | ((mentions: Mentions) => string);

export interface Passage {
  heading: string;
  text?: Paragraph[];
  list?: Paragraph[];
  /** Rows of a name and a figure, under a row of headings. */
  table?: [string, string][];
  /** Small print, which comes last. */
  note?: string;
}

/** The words around a board. */
export interface Prompts {
  task: string;
  solved: string;
  /** A hint, after a move that is allowed but is not the one asked for. */
  missed?: string;
  /** Said once the other side has punished a move. */
  trapped?: string;
}

export type Lesson = Passage & Prompts;

/** A button that starts a game. */
export interface Start {
  label: string;
  game: NewGame;
}

/** A button that names no rules plays those that the reader has `chosen`. */
export const gameOf = ({ game }: Start, chosen: string): NewGame => ({ variant: chosen, ...game });

export type Section = (Passage | (Lesson & { exercise: Exercise })) & {
  starts?: Start[];
  /** A button that leads to another screen. */
  link?: { label: string; to: string };
};

export interface Cover {
  title: string;
  /** One sentence, for the index, the top of the page and a link's preview. */
  summary: string;
}

export interface Guide extends Cover {
  address: string;
  sections: Section[];
  /** The variant whose starting board is the guide's picture. */
  variant?: string;
}
