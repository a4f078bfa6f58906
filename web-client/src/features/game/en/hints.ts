export const hints = {
  /** `squares` is as much of the route as is shown: none of it, its start, or all of it. */
  tip: (squares: string[]): string => {
    if (squares.length < 2)
      return squares[0] ? `Try the piece on ${squares[0]}. Hint again for more.` : "";
    return `Try ${squares.join(" to ")}.`;
  },
  warningTitle: "That gives a piece away",
  warningText: "After this move the other side can win a piece for nothing.",
  thinkAgain: "Think again",
  playAnyway: "Play it anyway",
};
