import type { rules } from "../exercises/rules.ts";
import type { Lesson } from "../guide.ts";

export const howToPlay = {
  title: "How to play checkers",
  summary: "Every rule, with a board to try it on.",
  lessons: {
    setUp: {
      heading: "The board",
      text: [
        "Checkers and draughts are two names for one game. These are its English rules, which Americans play too.",
        "Each player has twelve pieces, called men, on the dark squares of the three nearest rows. The corner at your left hand is dark. Black moves first, and then you take turns.",
      ],
      task: "You are Black, at the bottom. Make any first move.",
      solved: "The game has begun. Black has seven first moves, and that was one of them.",
    },
    moving: {
      heading: "Moving",
      text: [
        "A man steps one square diagonally forward, left or right, onto an empty square. So it always stays on the dark squares.",
        "A man never moves backward. The small numbers on this board are only the squares’ names.",
      ],
      task: "Move your man forward and to the left, from 15 to 19.",
      solved: "One diagonal step, and there is no going back.",
      missed: "That is a fine move too, but it went to the right. Start again and go left.",
    },
    jumping: {
      heading: "Jumps are forced",
      text: [
        "When one of the other side’s pieces is diagonally in front of your man, and the square behind it is empty, you jump over it and take it off the board.",
        "If you can jump, you must. If you have several jumps, you choose among them.",
      ],
      task: "See if the man on 9 will move. Then find the jump.",
      solved: "That was your only move: while a jump is open, nothing else is allowed.",
    },
    chains: {
      heading: "Chains",
      text: [
        "If the piece that has jumped can jump again, it must go on, all in one turn. It may turn left or right as it goes.",
        "Where the chain forks, the choice is yours. You need not pick the longer way.",
      ],
      task: "Take three men in one turn. Tap each square that you land on.",
      solved: "Three men in one turn, and a crown as well.",
      missed: "That branch is allowed, but it takes only two. Try the other way from 15.",
    },
    crowning: {
      heading: "Crowning",
      text: [
        "A man that reaches the far row is crowned and becomes a king. That row is called the crowning row, or the crownhead.",
        "Being crowned ends your turn, even in the middle of a chain.",
      ],
      task: "Make a king.",
      solved: "Your man is now a king. You can tell by the mark on top.",
      missed: "That man has a long way to go. The other is one step from the far row.",
    },
    kings: {
      heading: "Kings",
      text: [
        "A king steps and jumps backward as well as forward, still one square at a time.",
        "It has no other privilege: it must jump when it can, and a man can take it.",
      ],
      task: "Jump backward with your king, twice.",
      solved: "No man could have done that.",
    },
    capturing: {
      heading: "Winning by capture",
      text: ["Take the other side’s last piece, and you have won."],
      task: "Both your men can jump. Win the game in this turn.",
      solved: "The other side has no pieces left. You win!",
      missed: "That takes one man and leaves one. Which of your men can jump twice?",
    },
    blocking: {
      heading: "Winning by blocking",
      text: [
        "Nobody may pass. A player who has no move on their turn loses, however many pieces they still have.",
      ],
      task: "Win at once, by leaving the last man with no move.",
      solved: "It cannot step, and it cannot jump, because your other man is behind. You win!",
      missed: "That man can still step to 9. Stand in its way.",
      trapped: "That left an empty square behind you. Block with your other man.",
    },
    drawing: {
      heading: "The draw",
      text: [
        "Sometimes neither side can win. The game is drawn when each side has made 40 moves in a row with kings alone and nothing has been taken. Two people may also agree to a draw. Repeating a position does not end the game.",
        "Two corners of the board have a pair of dark squares: 1 and 5, and 28 and 32. In such a double corner, one king cannot catch another.",
      ],
      task: "Only one move saves the draw. Find it.",
      solved: "Your king can step between 1 and 5, and one king alone will never trap it.",
      trapped: "Your king was caught. Head for the double corner, at the bottom right.",
    },
  } satisfies Record<keyof typeof rules, Lesson>,
  huffing: {
    heading: "Why there is no huffing",
    text: [
      "You may have learned that a player who misses a jump has that piece taken away, or “huffed”. It was the old penalty for breaking the rule.",
      "It also let a player wriggle out of a trap, by giving up one piece when the jump would have cost three. Today’s rules simply say that the jump must be made. Here the board shows you the jump and accepts nothing else, so there is never anything to huff.",
    ],
  },
};
