/** The address of the set-up screen with a position on it. A FEN needs no escaping there. */
export const setupAddress = (variant: string, fen: string): string =>
  `setup?variant=${variant}&fen=${fen}`;
