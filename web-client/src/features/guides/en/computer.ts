import type { points } from "../figures.ts";
import type { Passage } from "../guide.ts";

export const computer = {
  title: "The computer’s levels",
  summary: "How Easy, Medium, Hard and Expert think, and which to start with.",
  playEasy: "Play Easy",
  playMedium: "Play Medium",
  playHard: "Play Hard",
  playExpert: "Play Expert",
  choosing: {
    heading: "Which to start with",
    text: [
      "If you are new to checkers, start with Easy. If you know the rules, start with Medium. When you beat Medium most of the time, you are ready for Hard. Expert is for strong club players, and for anyone who wants to see how a game should be played.",
      "Every level obeys the same rules as you, forced jumps included. Each leaves something to chance, so your games will differ. You can undo as often as you like.",
    ],
  },
  easy: {
    heading: "Easy",
    text: ["Easy picks any legal move by chance. It has no plan, and will often give you a piece."],
  },
  medium: {
    heading: "Medium",
    text: [
      "Medium tries each of its moves and keeps the one with the best score. It likes captures and crowns, but in English checkers it never looks at your reply, so it walks into traps.",
      "In the other seven variants it looks at your reply as well.",
    ],
  },
  hard: {
    heading: "Hard",
    text: [
      "Hard looks six turns ahead: three of its own and three of yours, with a whole chain of jumps as one turn. It expects your best reply each time, so it sees simple shots coming, and sets its own.",
      "It sees nothing past the sixth turn, not even a jump that is waiting, and it takes no account of the draw rules. A deeper plan can beat it.",
    ],
    note: "If a position is so tangled that this would take more than a few seconds, Hard plays the best move of the deepest search that it finished.",
  },
  expert: {
    heading: "Expert",
    text: [
      "Expert thinks for about a second, and looks as far ahead as it can in that time: often twenty turns. It follows every exchange to its end, and it knows the draw rules.",
      "It learned what a good position looks like by playing against itself. In English and International it also knows who wins every ending of up to four pieces. A draw against it is a fine result.",
    ],
    note: "Expert moves sooner when its clock is short. When many people are playing it at once, it thinks less and does not keep you waiting.",
  },
  score: (worth: typeof points): Passage => ({
    heading: "The score",
    text: [
      "Medium and Hard judge a board by adding up their own points and taking away yours. A win beats any score, and a quick win beats a slow one.",
    ],
    table: [
      ["For", "Points"],
      ["Each man", `${worth.man}`],
      ["Each king", `${worth.king}`],
      ["Each row that a man stands ahead of its own back row", `${worth.rowAdvanced}`],
      ["Each man on its own back row", `${worth.onOwnEdge}`],
      ["Each move that is open", `${worth.openMove}`],
    ],
    note: "An open move is a square that a piece could reach with one step, slide or jump, counted as if jumps were not forced.",
  }),
};
