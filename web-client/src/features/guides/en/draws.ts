import type { Draws, Ending } from "../figures.ts";
import type { Passage } from "../guide.ts";

const opponents: Record<Ending, string> = {
  oneOrTwo: "one or two pieces, at least one of them a king",
  three: "three pieces, at least one of them a king",
  threeKings: "three kings",
  threeOrMoreKings: "three or more kings and no men",
};

export function drawRules({ quiet, repetition, endings, onePieceEach }: Draws): Passage {
  const list = [
    "The two players agree to it. The computer always plays on.",
    `Each side has made ${quiet} moves in a row with kings alone, and nothing has been taken.`,
    repetition && "The same position comes up for the third time, with the same side to move.",
    ...Object.entries(endings ?? {}).map(
      ([ending, moves]) =>
        `A lone king holds out for ${moves} moves a side against ${opponents[ending as Ending]}.`,
    ),
    onePieceEach && "Each side has just one piece left.",
  ];
  const notes = [
    "A player with no move loses before any draw applies.",
    !repetition && "Repeating a position does not end the game.",
    endings &&
      "A lone king’s count begins when those pieces are first on the board, and starts afresh only if another of these endings takes its place.",
    "Federations differ, and some have further draw rules. Only these apply here.",
  ];
  return {
    heading: "Draws",
    text: ["The game is drawn when:"],
    list: list.filter((rule) => typeof rule === "string"),
    note: notes.filter(Boolean).join(" "),
  };
}
