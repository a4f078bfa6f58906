import type { tactics as exercises } from "../exercises/tactics.ts";
import type { Cover, Lesson } from "../guide.ts";

type Tactic = Cover & { lessons: Partial<Record<keyof typeof exercises, Lesson>> };

export const tactics = {
  landing: {
    title: "Safe landing squares",
    summary: "Before you move or jump, look at where you will end up.",
    lessons: {
      landing: {
        heading: "Look before you leap",
        text: [
          "Picture your piece on the square where it will stop. Is one of the other side’s pieces next to it, with an empty square straight behind you? Then you may be jumped.",
          "Remember that the square you left is empty now, and so is the square of any piece you took.",
        ],
        task: "You can jump left or right. Take a man and keep your own.",
        solved: "Nothing can jump you on 27, so you have taken a man for free.",
        trapped: "The man on 30 was waiting for you. Try the other jump.",
      },
    },
  },
  shot: {
    title: "The two-for-one shot",
    summary: "Give one man away, and take two back.",
    lessons: {
      shot: {
        heading: "A gift that cannot be refused",
        text: [
          "Jumps are forced. So when you offer a man, you decide the other side’s next move, and you know just where their piece will land.",
          "Look for a way to pull it in front of one of your men, with a second victim further along the chain. Players call this a shot.",
        ],
        task: "Give up one man so that you can take two.",
        solved: "One man given and two taken. You are a man ahead.",
        missed: "That wins nothing yet. Can you pull the man on 22 down to 15?",
        trapped: "The right man, but the wrong square: you get nothing back. Offer it on 18.",
      },
    },
  },
  backing: {
    title: "Backing up a man",
    summary: "With a neighbour behind your man, a jump has nowhere to land.",
    lessons: {
      backing: {
        heading: "Leave nowhere to land",
        text: [
          "A jump needs an empty square to land on. When your man is attacked, you need not run: fill the square behind it.",
          "That is why good players bring their men forward together, and seldom send one ahead alone.",
        ],
        task: "The man on 19 is about to jump your man on 15. Stop it.",
        solved: "With your man on 10 there is nowhere to land, and nothing is lost.",
        trapped: "The square behind your man was still empty. Which man can fill 10?",
      },
    },
  },
  rim: {
    title: "The rim",
    summary: "At the edge a piece cannot be taken, but it is easily blocked.",
    lessons: {
      shelter: {
        heading: "A shelter",
        text: [
          "No piece can be jumped while it stands on the edge of the board, because there is no square beyond it to land on. A man in danger can often step to safety there.",
        ],
        task: "One of your men is about to be jumped. Save it.",
        solved: "On the rim, nothing can touch it.",
        trapped: "Your man on 9 was the one in danger. Take it to the edge.",
      },
      pin: {
        heading: "And a prison",
        text: [
          "A man at the side has only one way forward, where a man in the middle has two. Guard that one square and it is stuck.",
          "So use the rim when you need it, and otherwise keep to the middle.",
        ],
        task: "The last man is on the rim. Guard its only way out, and win.",
        solved: "It had to move, and its only move led into your jump.",
        missed: "Now it slips past you. It has to go to 17, so stand where you can jump it there.",
      },
    },
  },
  guard: {
    title: "Guarding the crowning row",
    summary: "Men that stay at home keep the other side from making kings.",
    lessons: {
      guard: {
        heading: "Keep the door shut",
        text: [
          "The other side’s men are crowned on your back row. Your men there cannot be jumped, and they threaten whatever comes close.",
          "While you have other good moves, leave them be. Even two guards can hold out for a long time: the men on 1 and 3 make a famous pair, called the bridge.",
        ],
        task: "Two men are at your door. Make a move that keeps them out.",
        solved: "Your guards stay at home, and your third man heads for a crown of its own.",
        trapped: "You lost a guard and let in a king. Move a man that is not on guard.",
      },
    },
  },
  exchange: {
    title: "Exchanging with a lead",
    summary: "When you are ahead, swap piece for piece.",
    lessons: {
      exchange: {
        heading: "Fewer pieces, bigger lead",
        text: [
          "Twelve pieces against eleven is a close game. Two against one is nearly always a win. Each even exchange makes your extra piece count for more.",
          "The forced jump lets you insist: offer a piece where you can take one straight back. When you are behind, avoid exchanges.",
        ],
        task: "You have three kings against two. Force an exchange, and then finish the game.",
        solved: "One king for one, and the last had nowhere safe to go.",
        missed: "The quick win is an exchange. Offer a king where the one on 13 can take back.",
      },
    },
  },
  rear: {
    title: "A king from the rear",
    summary: "Men cannot jump backward, so attack them from behind.",
    lessons: {
      rear: {
        heading: "Come from behind",
        text: [
          "A new king starts behind the other side’s men, and that is just where it does most harm. It can walk right up to them, and they cannot turn round.",
          "One man may run away. So look for a square from which you attack two at once.",
        ],
        task: "Attack two men with your king, and take the one that stays.",
        solved: "Only one of them could run.",
        missed: "Find the square that touches two men from behind.",
      },
    },
  },
} satisfies Record<string, Tactic>;
