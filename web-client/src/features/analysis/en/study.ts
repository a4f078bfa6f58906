export const moveNumber = (ply: number): number => Math.floor(ply / 2) + 1;

export const study = {
  /** Where the board stands among the game's moves, which are `names`. */
  place: (ply: number, names: string[], turn: string): string => {
    if (ply === 0) return `The start. ${turn} to move.`;
    const next = ply < names.length ? `${turn} to move.` : "The end.";
    return `Move ${moveNumber(ply - 1)}: ${names[ply - 1]}. ${next}`;
  },
  playOn: "Play on",
  playOnTitle: "Play on from here",
  edit: "Change the position first",
};
