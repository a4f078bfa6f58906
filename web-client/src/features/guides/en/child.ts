import { game } from "../../game/words.ts";
import { home } from "../../home/words.ts";

export const child = {
  title: "Playing with a child",
  summary: "Two players, one screen, and no hurry.",
  play: "Play on one screen",
  sitting: {
    heading: "Share one screen",
    text: [
      `Choose “${home.ways["same-screen"].name}” on the home page, and lay the phone or tablet flat between you. There is no sign-up and no chat, and you take turns on the same board.`,
      `Black moves first, from the bottom of the screen, so give the child that side. If you sit side by side, “${game.flip}” brings the other side to the bottom.`,
    ],
  },
  teaching: {
    heading: "Let the board be the referee",
    text: ["You need not explain everything first. Steps and jumps are enough to begin."],
    list: [
      "The pieces that can move have a ring round them. Tap one, and dots show where it can go.",
      "A wrong tap does no harm. The board says why it did not work, and you can read that out.",
      "Leave kings as a surprise for when the first man reaches the far row.",
      "Before a move, ask: “What could I jump if you went there?”",
    ],
  },
  evening: {
    heading: "Keep it close, and keep it fun",
    text: [],
    list: [
      `“${game.undo}” takes back one move at a time, even after the game has ended. Give the child as many as they like, and yourself none.`,
      "Set up a double jump now and then, and let them find it.",
      `When you are far ahead, tap “${game.flip}” and swap sides.`,
      "Team up against the computer’s Easy level, and talk each move over.",
      `Stop while it is still fun. The game waits under “${home.myGames}” on the home page.`,
    ],
  },
};
