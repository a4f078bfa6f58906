/** The index, and what surrounds every guide. */
export const guides = {
  title: "Guides",
  summary: "Learn checkers by playing it. The rules and the tactics come with boards to try.",
  shelves: { beginning: "Start here", tactics: "Seven tactics", variants: "Eight ways to play" },
  all: "All guides",
  next: "Read next",

  setUp: "The board",
  yourTurn: {
    heading: "Ready for a game?",
    text: ["The computer’s Easy level is a gentle first opponent, and you can undo any move."],
  },
  playVariant: (title: string): string => `Play ${title}`,

  tryIt: "Try it.",
  boardOf: (heading: string): string => `Board: ${heading}`,
  restart: "Start again",
  showMe: "Show me",
  leads: { solved: "Well done!", shown: "Like that.", missed: "Not quite.", trapped: "Ouch!" },
  tryAgain: "That move is allowed, but there is a better one. Start again.",
  watch: "Watch the board…",
  goOn: "Good. It is your move again.",
  unreachable: "The server cannot be reached just now. Tap Start again in a moment.",
};
