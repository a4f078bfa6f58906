/** Each a variant and the pieces of a FEN, composed so that White has thousands of chains of jumps. */
export const positions = [
  ["turkish", "WKc6:BKf8,Ka7,Kh7,Kb6,Kf6,Kb5,Ke5,Ka4,Kc4,Kd3,Kg3,Kb2,Ke2,Kh2,Kb1,Kf1"],
  [
    "turkish",
    "WKa8,Kh8,Kh7,Kh6,Kh5,Kh4,Kh3,Kh2:BKd8,Kb7,Kf7,Kc6,Ke6,Kd5,Kg5,Ka4,Kc4,Ke4,Kb3,Kd3,Kf3,Kc2,Kg2,Ke1",
  ],
  [
    "canadian",
    "WK3,K4,K7,K31,K39,K66,K67,K68:BK9,K12,K13,K14,K16,K17,K25,K26,K28,K29,K33,K34,K36,K37,K44,K45,K46,K48,K52,K53,K56,K57,K61,K63,K64,K65",
  ],
];

/** One of White's moves in the last of them. */
export const chain = "68x51x32x19x2x15x35x51x71x60x40x21x32x43x69x58x41x30x11x22x38x55x68";

/** That position and move as PDN. */
export const game = `[GameType "27"]\n[FEN "W:${positions.at(-1)[1]}"]\n1. ${chain} *\n`;
