/** News of a game that is being sought or begun. */
export const start = {
  leaveTitle: "Leave your timed game?",
  leaveText:
    "A game with a clock is still in play. If you start another, you can lose that one on time, or the other player can claim the win.",
  leave: "Leave it",
  paired: "Found a person to play!",
  pairedInGame: "Found a person! Your other game is saved.",
  withdrawn: {
    playing: "Your search ended because you started a game with someone else.",
    unavailable: "Your search ended because the server could not start a game. Please try again.",
    hidden: "Your search ended because this tab was hidden for two minutes.",
  },
};
