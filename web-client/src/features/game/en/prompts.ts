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
  withdraw: "Withdraw",

  claimIn: (name: string, seconds: number): string =>
    `${name} has left. You can claim the win in ${seconds}\u00a0s.`,
  left: (name: string): string => `${name} has not come back.`,
  claim: "Claim the win",
  abortIn: (seconds: number, yours: boolean): string =>
    yours
      ? `Make your first move within ${seconds}\u00a0s.`
      : `With no first move in ${seconds}\u00a0s, the game is cancelled.`,

  missed: (name: string, phrases: string[]): string => `${name} said: “${phrases.join(" ")}”`,
  isAway: (name: string): string => `${name} is away.`,
  nudge: "Tell them it’s their turn",
  offerPush: "Hear when it’s your turn?",
  acceptPush: "Notify me",
  declinePush: "No thanks",

  lostSeat: "Lost your seat? Ask for it.",
  askFor: (side: string): string => `I’m ${side}`,
  seatInUse: (side: string): string =>
    `${side} has the game open elsewhere, perhaps in a chat app. If that is you, close it there and come back.`,
  seatFree: (side: string): string => `${side} is away. Ask for the seat now?`,
  askForSeat: "Ask",
  cancel: "Cancel",
  seatAsked: (code = ""): string =>
    `Tell your friend the code ${code}, so that they can let you in.`,
  seatAskedOfAbsent: (code = ""): string =>
    `Ask your friend to open the game, and tell them the code ${code}.`,
  seatAskedByAnother: "Someone else asked first. Tell your friend to refuse them, then ask here.",
  seatAskedFor: (code = ""): string =>
    `Someone wants your friend’s seat. Is your friend’s code ${code}?`,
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
