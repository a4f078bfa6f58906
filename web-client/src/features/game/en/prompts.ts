/** The questions and news under the board. Keep them short: they share a line with two buttons. */
export const prompts = {
  offers: {
    draw: (name: string): string => `${name} offers a draw.`,
    takeback: (name: string): string => `${name} asks to take a move back.`,
    rematch: (name: string): string => `${name} offers a rematch.`,
  },
  youOffered: {
    draw: "You offered a draw.",
    takeback: "You asked to take your move back.",
    rematch: "You offered a rematch.",
  },
  accept: "Accept",
  decline: "Decline",

  claimIn: (name: string, seconds: number): string =>
    `${name} has left. You can claim the win in ${seconds}\u00a0s.`,
  left: (name: string): string => `${name} has not come back.`,
  claim: "Claim the win",
  abortIn: (seconds: number, yours: boolean): string =>
    yours
      ? `Make your first move within ${seconds}\u00a0s.`
      : `With no first move in ${seconds}\u00a0s, the game is cancelled.`,

  lostSeat: "Lost your seat? Ask for it.",
  askFor: (side: string): string => `I’m ${side}`,
  seatAsked: "You asked for the seat. The other player must allow it.",
  seatAskedFor: "Give your friend’s seat to a visitor?",
  allow: "Allow",
  refuse: "Refuse",
  seatWasGiven: "Your seat was given to a visitor.",
  reclaim: "Take it back",

  lookingBack: "The game goes on.",
  goLive: "Back to the game",
  rematch: "Rematch",
  playAgain: "Play again",
  toRematch: "Go to the rematch",
  searchAgain: "Search again",
  review: "Review",
  newGame: "New game",
};
