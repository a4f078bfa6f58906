import type { Difference } from "../exercises/variants.ts";
import type { Lesson } from "../guide.ts";

/** Each rule on which the variants differ, worded for every variant that has it. */
export const differences: Record<Difference, Lesson> = {
  forwardOnly: {
    heading: "Men go forward, kings go one square",
    text: [
      "A man steps and jumps diagonally forward only. A king goes both ways, but it steps just one square, and jumps only a piece that is next to it.",
    ],
    task: "Your man has a piece in front of it and a piece behind. See which it can take.",
    solved: "The piece behind you was never in danger.",
  },
  backward: {
    heading: "Men jump backward too",
    text: [
      "A man steps diagonally forward, as in English checkers, but it jumps both forward and backward. A backward jump is forced like any other.",
    ],
    task: "Take the man that has slipped past you.",
    solved: "Here, getting past a man does not make you safe from it.",
  },
  sliding: {
    heading: "Kings slide",
    text: ["A king moves as far as you like along a diagonal, so long as the squares are empty."],
    task: "Send your king to the far corner in one move.",
    solved: "Seven squares in one move.",
    missed: "A king may stop there, but it can go further. Try square 29.",
  },
  flying: {
    heading: "Kings fly",
    text: [
      "A king travels any distance along an open diagonal. It takes a piece from any distance too, and lands on any empty square behind it. It cannot jump two pieces that stand together.",
      "If it can jump again from some of those squares, it must land on one of them.",
    ],
    task: "Take two men with your king.",
    solved: "Your king had to land where the chain could go on.",
  },
  takenStay: {
    heading: "Taken pieces wait on the board",
    text: [
      "The pieces that you jump are lifted only when your move is over. Until then they are in the way, and none can be jumped twice.",
    ],
    task: "Take three men with your king, and see why the fourth is safe.",
    solved: "The first man that you jumped was still there, shielding the fourth.",
    missed: "That is allowed, but it takes only two. Land one square further on.",
  },
  takeMost: {
    heading: "You must take the most",
    text: [
      "When you have a choice of jumps, you must play the one that takes the most pieces. A king counts as one piece, like a man. If several take the same number, you choose.",
    ],
    task: "Both your men have a jump. Find the one that is allowed.",
    solved: "Three is more than one, so you had no choice.",
  },
  freeChoice: {
    heading: "You choose your jump",
    text: [
      "You must jump if you can, and finish the chain that you start. But you need not pick the chain that takes the most.",
    ],
    task: "There is a short jump and a longer one. Play either.",
    solved: "Both are allowed. Start again to try the other.",
  },
  crownStops: {
    heading: "A crown ends the move",
    text: [
      "A man that lands on the far row is crowned and stops there, even if a king could jump on.",
    ],
    task: "Jump into the far row.",
    solved: "Your new king must wait a turn, so the other man has time to run.",
  },
  crownAtOnce: {
    heading: "Crowned in mid-chain",
    text: [
      "A man that reaches the far row by a jump is a king at once. If it can jump again as a king, it must, in the same turn.",
    ],
    task: "Jump into the far row, and carry on as a king.",
    solved: "You began that move as a man and ended it as a flying king.",
  },
  passingThrough: {
    heading: "No crown for passing through",
    text: [
      "A man is crowned only if its move ends on the far row. If it lands there and can jump again as a man, it must go on, and it stays a man.",
    ],
    task: "Jump into the far row, and see what happens.",
    solved: "Two men taken, but no crown: your man did not stop there.",
  },
  straight: {
    heading: "Men go forward or sideways",
    text: [
      "A man steps one square straight ahead or to either side, and jumps in the same three directions. It never goes backward or diagonally.",
    ],
    task: "Step sideways.",
    solved: "A man can go from side to side for as long as it likes.",
    missed: "Forward is allowed too. Start again and go left or right.",
  },
  straightKing: {
    heading: "Kings fly, and taken pieces leave at once",
    text: [
      "A king travels any distance along a row or a column. It takes a piece from any distance, and lands on any empty square behind it, so long as it takes the most.",
      "Each piece leaves as soon as it is jumped, which can open the way to another. A king may not turn straight back between two jumps.",
    ],
    task: "Take four men with your king.",
    solved: "Your last jump crossed the square where the first man had stood.",
  },
  crownAtEnd: {
    heading: "The crown comes last",
    text: [
      "A man that jumps into the far row goes on as a man if it can jump sideways. It is crowned when the move is over.",
    ],
    task: "Jump into the far row, and then along it.",
    solved: "Two men taken, and then the crown.",
  },
};
