/** News of a game that is being sought or begun. */
export const start = {
  paired: "Found a person to play!",
  pairedInGame: "Found a person! Your other game is saved.",
  withdrawn: {
    playing: "Your search ended because you started a game with someone else.",
    unavailable: "Your search ended because the server could not start a game. Please try again.",
    hidden: "Your search ended because this tab was hidden for two minutes.",
  },
};
